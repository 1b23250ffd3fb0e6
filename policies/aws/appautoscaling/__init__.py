"""Application Auto Scaling"""
