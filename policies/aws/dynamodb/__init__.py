"""DynamoDB"""
