"""CloudFront"""
