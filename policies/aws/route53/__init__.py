"""Route 53"""
