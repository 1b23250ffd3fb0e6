"""Replicators and connectors, which reach a cluster with a role of their own."""

from __future__ import annotations

from ...documents.roles import must_trust
from ...kit import Findings, Stack, api, docs, stack_rule
from .clusters import CLUSTER, GUIDE

REPLICATOR, CONNECTOR = "msk.Replicator", "mskconnect.Connector"


@stack_rule(REPLICATOR, CONNECTOR, advisory=True, source=docs(f"{GUIDE}/msk-connect-service-execution-role.html"))
def execution_role_not_assumable(stack: Stack) -> Findings:
    """A replicator's role must trust kafka.amazonaws.com, and a connector's kafkaconnect.amazonaws.com.

    Creation fails, often after many minutes. Add that principal.
    """
    for kind, service in ((REPLICATOR, "kafka"), (CONNECTOR, "kafkaconnect")):
        for client in stack.of(kind):
            yield from must_trust(stack, client["serviceExecutionRoleArn"], service)


@stack_rule(REPLICATOR, advisory=True, source=api("kafka-2018-11-14", "CreateReplicator"))
def replicated_cluster_without_iam(stack: Stack) -> Findings:
    """A replicator signs in to MSK clusters by IAM.

    MSK refuses it after the clusters are made. Turn on `clientAuthentication.sasl.iam` on both.
    """
    for replicator in stack.of(REPLICATOR):
        for arn in replicator.each("kafkaClusters.amazonMskCluster.mskClusterArn"):
            if (cluster := stack.find(arn, CLUSTER)) and cluster["clientAuthentication.sasl.iam"].is_off:
                yield arn.fault(f"names {cluster}, which needs clientAuthentication.sasl.iam")
