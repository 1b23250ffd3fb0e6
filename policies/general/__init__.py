"""Rules for resources of any service."""
