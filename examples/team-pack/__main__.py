"""A pack of Preflight's rules and one of the team's own."""

from preflight.kit import Findings, Resource, all_rules, rule, serve


@rule("lb.TargetGroup")
def target_group_on_other_port(group: Resource) -> Findings:
    """Target groups must use port 8443.

    The shared security groups open no other port, so health checks would fail. Set `port` to 8443.
    """
    if group["port"].is_not(8443):
        yield group["port"].fault("must be 8443")


serve([*all_rules(), target_group_on_other_port], name="acme", version="1.0.0")
