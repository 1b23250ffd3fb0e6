"""Preflight's guards for Pulumi programs."""
