"""Kinesis"""
