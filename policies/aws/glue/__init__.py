"""Glue"""
