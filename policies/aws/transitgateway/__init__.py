"""Transit Gateway"""
