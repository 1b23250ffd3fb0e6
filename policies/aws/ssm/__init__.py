"""Systems Manager"""
