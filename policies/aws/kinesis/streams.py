"""Data streams."""

from __future__ import annotations

from ...kit import Findings, Resource, api, registry, requires, rule

MODEL = "kinesis-2013-12-02"
STREAM = "kinesis.Stream"


@rule(STREAM, source=api(MODEL, "StartStreamEncryption"))
def encryption_without_key(stream: Resource) -> Findings:
    """A stream encrypted with KMS must name its key.

    The stream is created and the provider then fails. Set `kmsKeyId`; alias/aws/kinesis is the AWS managed key.
    """
    if stream["encryptionType"].is_any("KMS"):
        yield from requires(stream, "kmsKeyId", when="when encryptionType is KMS")


@rule(STREAM, advisory=True, source=registry(STREAM))
def all_shard_metrics(stream: Resource) -> Findings:
    """Shard-level metrics should be listed by name, not as ALL.

    Kinesis reports the single metrics back, so every later update switches them off and on. List them.
    """
    for metric in stream["shardLevelMetrics"]:
        if metric.is_any("ALL"):
            yield metric.fault("never settles; list the metrics by name")
