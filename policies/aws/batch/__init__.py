"""Batch"""
