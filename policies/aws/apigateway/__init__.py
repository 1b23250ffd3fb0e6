"""API Gateway (REST)"""
