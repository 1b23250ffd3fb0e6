"""Domain names, as Route 53 and the services in front of it compare them."""

from __future__ import annotations

from ...kit import Value

HOST_NAME = r"(?:\*\.)?(?:[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z0-9][A-Za-z0-9-]{0,61}[A-Za-z0-9]\.?"


def dns_name(value: Value) -> str | None:
    """Lower case and without the final dot; None unless it is known."""
    return value.raw.lower().removesuffix(".") if type(value.raw) is str else None


def lies_in(name: str, domain: str) -> bool:
    return name == domain or name.endswith(f".{domain}")
