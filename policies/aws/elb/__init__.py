"""Elastic Load Balancing"""
