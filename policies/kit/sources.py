"""Links to where a constraint is written down."""

from __future__ import annotations


def api(model: str, name: str) -> str:
    """An operation or a shape in AWS's API reference, by botocore's `uid`: api("ec2-2016-11-15", "CreateSubnet")."""
    return f"https://docs.aws.amazon.com/goto/WebAPI/{model}/{name}"


def docs(page: str) -> str:
    return f"https://docs.aws.amazon.com/{page}"


def registry(kind: str) -> str:
    """pulumi-aws's page for a kind such as "ec2.Subnet"."""
    return f"https://www.pulumi.com/registry/packages/aws/api-docs/{kind.lower().replace('.', '/')}/"


def issue(number: int, repository: str = "hashicorp/terraform-provider-aws") -> str:
    return f"https://github.com/{repository}/issues/{number}"
