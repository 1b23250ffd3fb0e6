"""OpenSearch"""
