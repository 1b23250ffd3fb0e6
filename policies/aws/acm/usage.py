"""What services that use a certificate, or run at the edge, share."""

from __future__ import annotations

from ...documents.arn import parse_arn, partition_of
from ...kit import Findings, Resource, Stack, Value
from ..route53.names import dns_name

CERTIFICATES = ("acm.Certificate", "acm.CertificateValidation")


def outside_us_east_1(region: str | None) -> bool:
    """Other partitions have a home region of their own."""
    return region is not None and region not in ("", "us-east-1") and partition_of(region) == "aws"


def must_be_in_us_east_1(stack: Stack, value: Value, *kinds: str) -> Findings:
    """For an ARN that is written out, or that a resource of one of `kinds` will supply."""
    if arn := parse_arn(value):
        if outside_us_east_1(arn.region):
            yield value.fault("must name a resource in us-east-1")
    elif value.unknown and (target := stack.find(value, *kinds)) and outside_us_east_1(target.region):
        yield value.fault(f"names {target}, which must be created in us-east-1")


def certificate_of(stack: Stack, value: Value) -> Resource | None:
    found = stack.find(value, *CERTIFICATES)
    if found and found.kind == "acm.CertificateValidation":
        return stack.find(found["certificateArn"], "acm.Certificate")
    return found


def must_be_covered(stack: Stack, certificate_arn: Value, *hosts: Value) -> Findings:
    """Each host must match a name on the certificate. A wildcard stands for exactly one label."""
    certificate = certificate_of(stack, certificate_arn) if hosts else None
    if certificate is None or certificate["domainName"].text is None:
        return
    if certificate["subjectAlternativeNames"].texts is None:
        return
    names = {dns_name(name) for name in certificate.each("domainName", "subjectAlternativeNames")}
    # A certificate that exists keeps its alternative names when the program leaves them out.
    sure = certificate.is_new or certificate["subjectAlternativeNames"].given
    for host in hosts:
        if (name := dns_name(host)) and names.isdisjoint((name, f"*.{name.partition('.')[2]}")):
            yield host.fault(f"is not among the names of {certificate}; add it to subjectAlternativeNames", sure=sure)
