"""EventBridge Pipes"""
