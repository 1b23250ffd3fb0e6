"""RDS and Aurora"""
