"""ElastiCache"""
