"""Reading a database's engine, version and origin. DocumentDB, ElastiCache and the like borrow the versions."""

from __future__ import annotations

import re

from ...kit import Resource, Value, api

INSTANCE, CLUSTER, MEMBER = "rds.Instance", "rds.Cluster", "rds.ClusterInstance"
AURORA = ("aurora", "aurora-mysql", "aurora-postgresql")
MYSQL = ("mysql", "mariadb", "aurora", "aurora-mysql")
POSTGRES = ("postgres", "aurora-postgresql")

Version = tuple[int, ...]

_ORIGINS = {
    INSTANCE: ("snapshotIdentifier", "restoreToPointInTime", "replicateSourceDb"),
    CLUSTER: ("snapshotIdentifier", "restoreToPointInTime", "replicationSourceIdentifier"),
    "docdb.Cluster": ("snapshotIdentifier", "restoreToPointInTime"),
}


def rds_api(name: str) -> str:
    return api("rds-2014-10-31", name)


def flavour(engine: Value) -> str | None:
    """The engine without its edition: `oracle` for `oracle-se2`. None if it is unknown, misspelt or RDS Custom."""
    name = (engine.text or "").lower()
    if name.startswith(("oracle-", "sqlserver-", "db2-")):
        return name.partition("-")[0]
    return name if name in (*MYSQL, *POSTGRES) else None


def starts_empty(database: Resource) -> bool:
    """Surely made from nothing, so that it inherits no setting from a snapshot or a source."""
    return all(origin.missing for origin in database.pick(*_ORIGINS.get(database.kind, ())))


def version_of(value: Value | str) -> Version:
    """The leading numbers, and () if there are none. `8.0.mysql_aurora.3.04.0` is (8, 0, 3, 4, 0)."""
    text = (value if isinstance(value, str) else value.text or "").replace(".mysql_aurora", "")
    match = re.match(r"[0-9]{1,8}(?:\.[0-9]{1,8}){0,5}", text)
    return tuple(map(int, match[0].split("."))) if match else ()


def before(version: Version, floor: Version) -> bool:
    """Surely older. A short version such as 15 stands for the newest that begins so."""
    shared = min(len(version), len(floor))
    return version[:shared] < floor[:shared]


def major_of(kind: str, version: Version) -> Version:
    """The part of a version that names its parameter group family, and () if it is too short to tell."""
    places = 2 if kind in MYSQL or kind == "db2" or (kind in POSTGRES and version[:1] == (9,)) else 1
    return version[:places] if len(version) >= places else ()


def split_family(family: str) -> tuple[str, Version] | None:
    """`aurora-mysql8.0` is ("aurora-mysql", (8, 0)), and `oracle-se2-19` is ("oracle-se2", (19,))."""
    match = re.fullmatch(r"((?:oracle|sqlserver|db2)-.{1,20})-([0-9.]+)|([a-z-]+)([0-9][0-9.]*)", family.lower())
    return (match[1] or match[3], version_of(match[2] or match[4])) if match else None
