"""Runs rules: for the Pulumi engine, for audits and for tests."""
