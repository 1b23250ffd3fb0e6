"""Data Firehose"""
