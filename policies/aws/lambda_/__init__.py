"""Lambda"""
