"""CloudWatch Logs"""
