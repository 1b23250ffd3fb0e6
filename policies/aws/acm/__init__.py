"""Certificate Manager"""
