"""Cognito"""
