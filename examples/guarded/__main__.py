"""Inputs that would fail at `pulumi up`, mended before the provider sees them."""

import pulumi
import pulumi_aws as aws

import guards

guards.install()

aws.ec2.SecurityGroup(
    "web",
    egress=[{"protocol": "-1", "from_port": 0, "to_port": 65535, "cidr_blocks": ["0.0.0.0/0"]}],
    tags={"Team": "shop", "Owner": pulumi.Config().get("owner")},
)
