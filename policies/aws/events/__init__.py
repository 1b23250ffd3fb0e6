"""EventBridge"""
