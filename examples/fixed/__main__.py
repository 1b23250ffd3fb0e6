"""A web service's network. The twin of ../broken, with both faults mended."""

import pulumi_aws as aws

network = aws.ec2.Vpc("network", cidr_block="10.0.0.0/16")

aws.ec2.SecurityGroup(
    "web",
    vpc_id=network.id,
    ingress=[{"protocol": "tcp", "from_port": 443, "to_port": 443, "cidr_blocks": ["0.0.0.0/0"]}],
    egress=[{"protocol": "-1", "from_port": 0, "to_port": 0, "cidr_blocks": ["0.0.0.0/0"]}],
)

aws.lb.TargetGroup("app", vpc_id=network.id, port=8080, protocol="HTTP")
