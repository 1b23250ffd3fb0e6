"""Redshift"""
