"""Ports on security group rules for all protocols."""

from __future__ import annotations

from ..core.fix import Edits, fix
from ..core.resource import Resource
from ..core.view import Value

GROUPS = ("ec2.SecurityGroup", "ec2.DefaultSecurityGroup")
VPC_RULES = ("vpc.SecurityGroupIngressRule", "vpc.SecurityGroupEgressRule")


def is_all_protocols(protocol: Value) -> bool:
    return protocol.is_any("-1", "all", ignore_case=True)


def spans_all_ports(rule: Value) -> bool:
    """Whether the ports are one of the usual ways to write "all", so that rewriting them opens nothing new."""
    first, last = rule["fromPort"].default(-1), rule["toPort"].default(-1)
    return first.is_any(0, -1) and last.is_any(0, -1, 65535)


@fix(*GROUPS, *VPC_RULES)
def all_protocol_ports(resource: Resource) -> Edits:
    """Writes "all ports" on a rule for all protocols as its type wants it: 0 and 0 inline, no ports on a vpc rule."""
    if resource.kind in GROUPS:
        for entry in resource.each("ingress", "egress"):
            if is_all_protocols(entry["protocol"]) and spans_all_ports(entry):
                yield from (port.set(0) for port in entry.pick("fromPort", "toPort") if port.is_not(0))
    elif is_all_protocols(resource["ipProtocol"]) and spans_all_ports(resource):
        ports = resource.pick("fromPort", "toPort")
        # -1 is how AWS reports these ports, so a rule that says -1 is stable and is left alone.
        if any(port.is_not(-1) for port in ports):
            yield from (port.drop() for port in ports if port.given)
