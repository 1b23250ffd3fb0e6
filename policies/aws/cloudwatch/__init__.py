"""CloudWatch"""
