"""Read replicas and replicated backups."""

from __future__ import annotations

from collections.abc import Iterator

from ...documents.arn import must_be_arn, parse_arn
from ...kit import Findings, Resource, Stack, docs, forbids, requires, rule, stack_rule
from .engines import CLUSTER, INSTANCE, MEMBER, flavour, rds_api, starts_empty

CREATE = rds_api("CreateDBInstanceReadReplica")
BACKUPS = "rds.InstanceAutomatedBackupsReplication"


def _replicas(stack: Stack) -> Iterator[tuple[Resource, Resource]]:
    return (pair for pair in stack.links(INSTANCE, "replicateSourceDb", INSTANCE) if pair[0] is not pair[1])


def _apart(one: Resource, other: Resource) -> bool:
    return bool(one.region and other.region and one.region != other.region)


@rule(CLUSTER, "rds.GlobalCluster", advisory=True, source=rds_api("CreateDBCluster"))
def replication_source_not_an_arn(cluster: Resource) -> Findings:
    """The source of a replica cluster or of a global cluster is named by ARN.

    RDS refuses the identifier. Pass the source's `arn`.
    """
    source = cluster["replicationSourceIdentifier" if cluster.kind == CLUSTER else "sourceDbClusterIdentifier"]
    yield from must_be_arn(source, "rds", example="arn:aws:rds:us-east-1:123456789012:cluster:main")


@stack_rule(INSTANCE, source=CREATE)
def replica_source_without_backups(stack: Stack) -> Findings:
    """The source of a read replica or of replicated backups needs automated backups, which are off by default.

    RDS refuses the replica after the source is made. Set the source's `backupRetentionPeriod` to 1 or more.
    """
    pairs = [*_replicas(stack), *stack.links(BACKUPS, "sourceDbInstanceArn", INSTANCE)]
    for source, replica in {source: replica for replica, source in pairs}.items():
        days = source["backupRetentionPeriod"]
        if days.is_any(0) or (days.missing and starts_empty(source)):
            # PostgreSQL can cascade from a replica that keeps no backups.
            yield days.fault(f"must be at least 1, since {replica} copies it", sure=days.given and starts_empty(source))


@stack_rule(INSTANCE, advisory=True, source=docs("AmazonRDS/latest/UserGuide/rds-secrets-manager.html"))
def replica_of_managed_password_source(stack: Stack) -> Findings:
    """Except for SQL Server, RDS creates no read replica of an instance whose master password it manages.

    The replica is refused after the source is made. Give the source a password of your own until the replica exists.
    """
    for replica, source in _replicas(stack):
        if source["manageMasterUserPassword"].is_true and flavour(source["engine"]) not in (None, "sqlserver", "db2"):
            yield replica["replicateSourceDb"].fault(
                f"names {source}, whose manageMasterUserPassword bars new replicas"
            )


@stack_rule(INSTANCE, source=CREATE)
def remote_replica_source_not_an_arn(stack: Stack) -> Findings:
    """A replica in another region names its source by ARN.

    RDS looks for an identifier in the replica's own region and finds nothing. Pass the source's `arn`.
    """
    for replica, source in _replicas(stack):
        if _apart(replica, source) and replica["replicateSourceDb"].violates(r"arn:.*"):
            yield replica["replicateSourceDb"].fault(f"must be an ARN, since {source} is in another region")


@stack_rule(INSTANCE, advisory=True, source=CREATE)
def replica_encryption_differs(stack: Stack) -> Findings:
    """A replica is encrypted if and only if its source is, and in another region it must name a key there.

    RDS refuses the replica, or the replicated backups, after the source is made. Set or remove `kmsKeyId`.
    """
    for replica, source in (*_replicas(stack), *stack.links(BACKUPS, "sourceDbInstanceArn", INSTANCE)):
        if source["storageEncrypted"].is_true and _apart(replica, source):
            yield from requires(replica, "kmsKeyId", when=f"to copy the encrypted {source} to another region")
        elif source["storageEncrypted"].is_off and starts_empty(source) and replica["kmsKeyId"].given:
            yield replica["kmsKeyId"].fault(f"cannot be set, since {source} is not encrypted")


@stack_rule(BACKUPS, source=rds_api("StartDBInstanceAutomatedBackupsReplication"))
def backups_replicated_within_region(stack: Stack) -> Findings:
    """Backup replication is declared in the destination region, which must differ from the instance's.

    RDS refuses to replicate within one region. Give this resource the destination's provider or `region`.
    """
    for replication in stack.of(BACKUPS):
        value = replication["sourceDbInstanceArn"]
        source = parse_arn(value) or stack.find(value, INSTANCE)
        if source and replication.region and source.region == replication.region:
            yield value.fault("names an instance in this resource's own region; declare it in the destination region")


@stack_rule(INSTANCE, advisory=True, source=CREATE)
def replica_not_for_engine(stack: Stack) -> Findings:
    """SQL Server Express and Web have no read replicas, and a PostgreSQL replica has no password of its own.

    RDS refuses the replica, or the change that follows its creation. Use another edition, or remove the password.
    """
    for replica in stack.of(INSTANCE):
        name = replica["replicateSourceDb"]
        if name.missing or (source := stack.find(name, INSTANCE)) is replica:
            continue
        engine = (source or replica)["engine"]
        if name.given or source:
            if engine.is_any("sqlserver-ex", "sqlserver-web"):
                yield name.fault(f"cannot be set for {engine}, which has no read replicas")
            elif engine.is_any("postgres"):
                yield from forbids(replica, "password", "manageMasterUserPassword", when="on a PostgreSQL replica")


@stack_rule(CLUSTER, MEMBER, advisory=True, source=rds_api("CreateDBSnapshot"))
def cluster_named_as_instance(stack: Stack) -> Findings:
    """Snapshots, roles, proxy targets and replicas of Aurora belong to the cluster, through resources of their own.

    RDS refuses a cluster or its member as an instance. Use rds.ClusterSnapshot, rds.ClusterRoleAssociation,
    `dbClusterIdentifier`, or another rds.ClusterInstance.
    """
    for user in stack.of(INSTANCE, "rds.Snapshot", "rds.RoleAssociation", "rds.ProxyTarget"):
        name = user["replicateSourceDb" if user.kind == INSTANCE else "dbInstanceIdentifier"]
        found = stack.find(name, CLUSTER, MEMBER)
        if found and found in stack.used_by(name, found.kind):
            yield name.fault(f"names {found}, but takes only an rds.Instance")
