"""Secrets Manager"""
