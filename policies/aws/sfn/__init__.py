"""Step Functions"""
