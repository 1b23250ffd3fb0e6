"""AWS Backup"""
