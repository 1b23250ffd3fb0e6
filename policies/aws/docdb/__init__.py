"""DocumentDB"""
