"""EventBridge Scheduler"""
