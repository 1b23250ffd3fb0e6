"""Custom domain names and base path mappings."""

from __future__ import annotations

from ...kit import Findings, Resource, Stack, api, duplicates, one_of, requires_any, rule, stack_rule
from ..acm.usage import CERTIFICATES, certificate_of, must_be_covered, must_be_in_us_east_1
from .links import MODEL

CREATE = api(MODEL, "CreateDomainName")


@rule("apigateway.DomainName", source=CREATE)
def certificate_for_other_endpoint_type(domain: Resource) -> Findings:
    """A regional domain takes `regionalCertificateArn`; an edge-optimized one, the default, takes `certificateArn`.

    API Gateway answers "Cannot import certificates for EDGE while REGIONAL is active". Use the other input.
    """
    kind = domain["endpointConfiguration.types"].default("EDGE")
    edge, regional = domain.pick("certificateArn", "regionalCertificateArn")
    if kind.is_any("REGIONAL") and regional.missing and edge.given:
        yield edge.fault("is for edge-optimized domains; use regionalCertificateArn")
    elif kind.is_any("EDGE") and edge.missing and regional.given:
        yield regional.fault(
            "needs endpointConfiguration.types REGIONAL; or use certificateArn", sure=kind.key is not None
        )
    else:
        yield from requires_any(
            domain,
            "certificateArn",
            "regionalCertificateArn",
            "certificateBody",
            "certificateName",
            "regionalCertificateName",
        )


@stack_rule("apigateway.DomainName", source=CREATE)
def edge_certificate_outside_us_east_1(stack: Stack) -> Findings:
    """An edge-optimized domain's certificate must be in us-east-1.

    API Gateway refuses any other. Create the certificate there, or make the domain REGIONAL.
    """
    for domain in stack.of("apigateway.DomainName"):
        if domain["endpointConfiguration.types"].default("EDGE").is_any("EDGE"):
            # An imported private domain may show no endpoint type.
            if domain["policy"].missing:
                yield from must_be_in_us_east_1(stack, domain["certificateArn"], *CERTIFICATES)


@stack_rule("apigateway.DomainName", "apigatewayv2.DomainName", source=CREATE)
def domain_not_on_certificate(stack: Stack) -> Findings:
    """A custom domain name is a lower-case host name that its certificate covers.

    API Gateway refuses the domain. A wildcard in the certificate covers exactly one label.
    """
    for domain in stack.of("apigateway.DomainName", "apigatewayv2.DomainName"):
        name = domain["domainName"]
        if name.matches(r".*[A-Z/:\s].*|.*\."):
            yield name.fault("must be a lower-case host name without a final dot", sure=False)
        elif domain.kind == "apigatewayv2.DomainName":
            yield from must_be_covered(stack, domain["domainNameConfiguration.certificateArn"], name)
        elif domain["endpointConfiguration.types"].default("EDGE").is_not("PRIVATE"):
            for arn in domain.pick("certificateArn", "regionalCertificateArn"):
                yield from must_be_covered(stack, arn, name)


@rule("apigateway.DomainName", "apigatewayv2.DomainName", source=api(MODEL, "MutualTlsAuthenticationInput"))
def mutual_tls_unsupported(domain: Resource) -> Findings:
    """Mutual TLS needs a regional domain with TLS 1.2 or later, and a truststore given as an s3:// URI.

    API Gateway refuses the domain. Change the endpoint type, the security policy or the URI.
    """
    for mutual in domain["mutualTlsAuthentication"]:
        if mutual["truststoreUri"].violates(r"s3://[^/]+/.+"):
            yield mutual["truststoreUri"].fault("must look like s3://bucket/truststore.pem")
        if domain.kind == "apigateway.DomainName" and mutual["truststoreUri"].given:
            yield from one_of(domain["endpointConfiguration.types"], "REGIONAL", when="for mutual TLS")
            if domain["securityPolicy"].is_any("TLS_1_0"):
                yield domain["securityPolicy"].fault("must be TLS_1_2 or later for mutual TLS")


@rule("apigateway.BasePathMapping", advisory=True, source=api(MODEL, "CreateBasePathMapping"))
def base_path_with_slash(mapping: Resource) -> Findings:
    """A base path is one segment, without slashes.

    API Gateway refuses it. Leave it out for the root, and use an apigatewayv2.ApiMapping for several levels.
    """
    if mapping["basePath"].violates(r"[A-Za-z0-9$_.+!*'()-]+"):
        yield mapping["basePath"].fault("may hold only letters, digits and $-_.+!*'()")


@stack_rule("apigateway.BasePathMapping", "apigatewayv2.ApiMapping", source=api(MODEL, "CreateBasePathMapping"))
def base_path_mapped_twice(stack: Stack) -> Findings:
    """A domain name maps each base path, the empty one included, to one API.

    API Gateway answers ConflictException. Give each mapping its own path.
    """
    paths = {"apigateway.BasePathMapping": "basePath", "apigatewayv2.ApiMapping": "apiMappingKey"}
    for group in stack.siblings(paths, "domainName", "apigateway.DomainName", "apigatewayv2.DomainName"):
        # Private domains may share a name, and are told apart by their ids.
        public = (m for m in group if m.kind == "apigatewayv2.ApiMapping" or m["domainNameId"].missing)
        for later, first in duplicates((m[paths[m.kind]] for m in public), lambda path: path.default("(none)").text):
            yield later.fault(f"is already mapped by {first.resource}")


@stack_rule("apigateway.DomainName", "apigatewayv2.DomainName", advisory=True, source=CREATE)
def mutual_tls_without_proof_of_ownership(stack: Stack) -> Findings:
    """Mutual TLS with an imported or private certificate needs a public ACM certificate as proof of ownership.

    API Gateway refuses the domain. Set `ownershipVerificationCertificateArn`.
    """
    for domain in stack.of("apigateway.DomainName", "apigatewayv2.DomainName"):
        rest = domain.kind == "apigateway.DomainName"
        settings = domain if rest else domain["domainNameConfiguration"]
        proof = settings["ownershipVerificationCertificateArn"]
        if domain.is_new and domain["mutualTlsAuthentication"].given and proof.missing:
            certificate = certificate_of(stack, settings["regionalCertificateArn" if rest else "certificateArn"])
            if certificate and not all(
                v.missing for v in certificate.pick("certificateBody", "certificateAuthorityArn")
            ):
                yield proof.fault(f"is required for mutual TLS, as {certificate} is imported or private")
