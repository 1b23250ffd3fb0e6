"""API Gateway (HTTP and WebSocket)"""
