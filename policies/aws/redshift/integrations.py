"""Zero-ETL integrations and event subscriptions."""

from __future__ import annotations

from ...documents.arn import parse_arn
from ...kit import Findings, Resource, Stack, api, requires, rule, stack_rule
from .clusters import MODEL

INTEGRATIONS = ("redshift.Integration", "rds.Integration")


@stack_rule(*INTEGRATIONS, advisory=True, source=api(MODEL, "CreateIntegration"))
def integration_target_not_a_namespace(stack: Stack) -> Findings:
    """A zero-ETL integration names its warehouse by the ARN of its namespace.

    The ARN of a cluster or a workgroup is refused. Pass a cluster's `clusterNamespaceArn`, or the namespace's `arn`.
    """
    for integration in stack.of(*INTEGRATIONS):
        target = integration["targetArn"]
        arn = parse_arn(target)
        misses = arn and arn.service.startswith("redshift") and arn.resource_type != "namespace"
        if misses or stack.find(target, "redshiftserverless.Workgroup"):
            yield target.fault("must be the ARN of a namespace, not of a cluster or a workgroup")


@rule("redshift.EventSubscription", source=api(MODEL, "CreateEventSubscription"))
def event_sources_without_type(subscription: Resource) -> Findings:
    """A subscription that names its sources must name their type.

    Redshift refuses `sourceIds` alone. Set `sourceType`, such as `cluster`.
    """
    if subscription["sourceIds"].count:
        yield from requires(subscription, "sourceType", when="when sourceIds is set")
