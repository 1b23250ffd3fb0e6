"""Parameter groups and option groups, and whether they suit the databases that use them."""

from __future__ import annotations

from collections.abc import Iterator

from ...kit import Findings, Resource, Stack, Value, docs, either, rule, stack_rule, table
from .engines import (
    AURORA,
    CLUSTER,
    INSTANCE,
    MEMBER,
    MYSQL,
    POSTGRES,
    before,
    flavour,
    is_new,
    major_of,
    rds_api,
    split_family,
    version_of,
)

GROUP, CLUSTER_GROUP, OPTIONS = "rds.ParameterGroup", "rds.ClusterParameterGroup", "rds.OptionGroup"
MODIFY = rds_api("ModifyDBParameterGroup")
_FAMILY = (
    r"(?i)(aurora-)?mysql\d+\.\d|mariadb\d+\.\d+|(postgres|aurora-postgresql)(9\.\d|[1-9]\d)(-limitless)?|aurora5\.6"
    r"|(custom-)?(oracle-[a-z2-]+-\d\d(\.\d)?|sqlserver-[a-z-]+-\d\d\.00?)|db2-[a-z]+-\d+\.\d|(docdb|neptune).*"
)
_USES = (
    (INSTANCE, "parameterGroupName", GROUP),
    (MEMBER, "dbParameterGroupName", GROUP),
    (CLUSTER, "dbClusterParameterGroupName", CLUSTER_GROUP),
    (CLUSTER, "dbInstanceParameterGroupName", GROUP),
)
_OPTION_SETTINGS = {"SQLSERVER_BACKUP_RESTORE": "IAM_ROLE_ARN", "SQLSERVER_AUDIT": "IAM_ROLE_ARN"}


def _engine_of(group: Resource) -> tuple[str, str]:
    """The engine of a group's family, and the dialect whose parameters it has."""
    engine = (split_family(group["family"].text or "") or ("", ()))[0]
    return engine, "postgres" if engine in POSTGRES else "mysql" if engine in MYSQL else engine.partition("-")[0]


def family_named(stack: Stack, name: Value, kind: str) -> tuple[str, str] | None:
    """The family of the group that an input names, be it AWS's default or the stack's, and words for a message."""
    if name.text and name.starts_with("default."):
        return name.text.removeprefix("default."), f"is {name}"
    group = stack.find(name, kind)
    if group and group["family"].text:
        return group["family"].text or "", f"names {group} of family {group['family']}"
    return None


def plain_description(description: Value) -> Findings:
    if description.violates(r"[ -~]*"):
        yield description.fault("may hold only printable ASCII; replace dashes, accents and line breaks")


def _uses(stack: Stack) -> Iterator[tuple[Resource, Value, str]]:
    """(the database that sets the engine and version, the input, the kind of group that it must name)."""
    for kind, path, group_kind in _USES:
        for database in stack.of(kind):
            name = database[path]
            if not name.missing:
                inherits = kind == MEMBER and database["engineVersion"].text is None
                cluster = stack.find(database["clusterIdentifier"], CLUSTER) if inherits else None
                yield cluster or database, name, group_kind


@rule(GROUP, CLUSTER_GROUP, advisory=True, source=rds_api("CreateDBParameterGroup"))
def parameter_family_malformed(group: Resource) -> Findings:
    """A family is an engine and its major version, as in `postgres16`, `mysql8.0` or `aurora-postgresql16`.

    RDS answers that it is not a valid parameter group family. `aws rds describe-db-engine-versions` shows each one.
    """
    family = group["family"]
    if family.violates(_FAMILY):
        yield family.fault(
            "must be like postgres16, mysql8.0, aurora-postgresql16, aurora-mysql8.0 or sqlserver-ex-16.0"
        )
    elif group.kind == CLUSTER_GROUP and family.starts_with("mariadb", "oracle", "sqlserver", "db2", "mysql5"):
        yield family.fault("has no clusters; use an rds.ParameterGroup")


@rule(GROUP, CLUSTER_GROUP, advisory=True, source=rds_api("CreateDBParameterGroup"))
def parameter_group_name_with_dot(group: Resource) -> Findings:
    """A parameter group's name holds only letters, digits and hyphens.

    The provider lets a dot through, as in a name made from `mysql8.0`, but RDS refuses it. Use a hyphen.
    """
    for name in group.pick("name", "namePrefix"):
        if name.matches(r"(?!default\.)[^.]*\..*"):
            yield name.fault("cannot hold a dot; use a hyphen")


@rule(GROUP, CLUSTER_GROUP, OPTIONS, "rds.SubnetGroup", advisory=True, source=rds_api("CreateDBSubnetGroup"))
def description_not_ascii(group: Resource) -> Findings:
    """The description of a subnet, parameter or option group is printable ASCII.

    RDS takes any other character for a control character and refuses the group. Rewrite the description.
    """
    yield from plain_description(group["optionGroupDescription" if group.kind == OPTIONS else "description"])


@rule(GROUP, CLUSTER_GROUP, advisory=True, source=MODIFY)
def static_parameter_applied_immediately(group: Resource) -> Findings:
    """A static parameter needs the `applyMethod` `pending-reboot`; the default is `immediate`.

    RDS answers "cannot use immediate apply method for static parameter". Set the method, and reboot to apply it.
    """
    engine, dialect = _engine_of(group)
    for parameter in group["parameters"]:
        if parameter["applyMethod"].default("immediate").is_any("immediate", ignore_case=True):
            static = table("rds_parameters")["static"]
            if parameter["name"].is_any(*static.get(dialect, ()), *static.get(engine, ())):
                yield parameter["applyMethod"].fault(f"must be pending-reboot, since {parameter['name']} is static")


@rule(GROUP, CLUSTER_GROUP, advisory=True, source=MODIFY)
def parameter_not_in_family(group: Resource) -> Findings:
    """A parameter must exist in the group's family, at the group's level, and be one that RDS lets you change.

    RDS refuses it after the group is made. Remove it, or move a cluster's parameter to an rds.ClusterParameterGroup.
    """
    engine, dialect = _engine_of(group)
    if dialect not in ("mysql", "postgres"):
        return
    known, family = table("rds_parameters"), group["family"]
    foreign = [*known["only"]["mysql" if dialect == "postgres" else "postgres"]]
    foreign += [name for pattern, names in known["removed"].items() if family.matches(pattern) for name in names]
    for name in group.each("parameters.name"):
        if name.is_any(*foreign):
            yield name.fault(f"is {name}, which is no parameter of {family}")
        elif name.is_any(*known["unmodifiable"][dialect]):
            yield name.fault(f"is {name}, which RDS does not let you change")
        elif group.kind == GROUP and name.is_any(*known["clusterOnly"].get(engine, ())):
            yield name.fault(f"is {name}, which Aurora takes only in an rds.ClusterParameterGroup")


@stack_rule(INSTANCE, CLUSTER, MEMBER, source=rds_api("CreateDBParameterGroup"))
def parameter_family_mismatch(stack: Stack) -> Findings:
    """A parameter group's family must be that of the database's engine and major version.

    RDS refuses the database or its upgrade. Use a group of the right family, and set `engineVersion`, since the
    default moves on.
    """
    for database, name, group_kind in _uses(stack):
        engine, version = database["engine"], database["engineVersion"]
        kind, named = flavour(engine), family_named(stack, name, group_kind)
        if not (kind and named and (family := split_family(named[0]))):
            continue
        wanted, theirs = major_of(kind, version_of(version)), major_of(kind, family[1])
        # The provider passes a cluster's instance group on only during a major upgrade.
        sure = is_new(database) and name.key != "dbInstanceParameterGroupName"
        if engine.is_not(family[0], ignore_case=True):
            yield name.fault(f"{named[1]}, which is not for the engine {engine}", sure=sure and kind != "aurora")
        elif wanted and theirs and wanted != theirs:
            # A group newer than the version may follow an upgrade that was made elsewhere and is ignored here.
            yield name.fault(f"{named[1]}, which is not for version {version}", sure=sure and theirs < wanted)
        elif version.missing and database.kind != MEMBER and is_new(database):
            if before(theirs, version_of(table("rds_engines")["defaultIsAtLeast"].get(kind, ""))):
                yield name.fault(f"{named[1]}, but without engineVersion RDS picks a newer version", sure=False)


@stack_rule(GROUP, CLUSTER_GROUP, advisory=True, source=rds_api("CreateDBCluster"))
def parameter_group_of_wrong_kind(stack: Stack) -> Findings:
    """A cluster takes an rds.ClusterParameterGroup, and an instance an rds.ParameterGroup.

    RDS keeps the two apart and answers that the group is not found. Create a group of the other kind.
    """
    for _, name, kind in _uses(stack):
        other = stack.find(name, GROUP if kind == CLUSTER_GROUP else CLUSTER_GROUP)
        if other and other in stack.used_by(name, other.kind) and not stack.find(name, kind):
            yield name.fault(f"names {other}, but needs an {kind}")


@rule(OPTIONS, advisory=True, source=rds_api("CreateOptionGroup"))
def option_group_version_malformed(group: Resource) -> Findings:
    """An option group names an engine and only its major version, as in `8.0`, `16` or `15.00` for SQL Server.

    RDS answers "Cannot find major version". Write the version in the engine's form.
    """
    kind, version = flavour(group["engineName"]), group["majorEngineVersion"]
    if kind == "sqlserver" and version.violates(r"\d\d\.\d0"):
        yield version.fault("must be like 15.00 for SQL Server")
    elif kind in MYSQL and version.violates(r"\d+\.\d+"):
        yield version.fault("must be a major version of two parts, as in 8.0")
    elif kind in (*POSTGRES, "oracle") and version.violates(r"\d\d|9\.\d|1[12]\.[12]"):
        yield version.fault("must be a major version alone, as in 16")
    elif group["engineName"].is_any("postgresql", "sqlserver", "oracle", "mssql"):
        yield group["engineName"].fault("must be an engine's full name, as in postgres, sqlserver-ex or oracle-ee")


@rule(OPTIONS, advisory=True, source=docs("AmazonRDS/latest/UserGuide/USER_WorkingWithOptionGroups.html"))
def option_not_usable(group: Resource) -> Findings:
    """An option must be one of the group's engine, and have the settings that it needs.

    RDS refuses it after the group is made. PostgreSQL and Aurora have no options; they use parameters and extensions.
    """
    kind = flavour(group["engineName"])
    for option in group["options"] if kind else ():
        name = option["optionName"]
        engines = table("rds_parameters")["options"].get((name.text or "").upper())
        setting, settings = _OPTION_SETTINGS.get(name.text or ""), option["optionSettings"]
        if name.text and kind in (*POSTGRES, *AURORA):
            yield name.fault(f"cannot be set, since {group['engineName']} has no options")
        elif engines and kind not in engines:
            yield name.fault(f"is an option of {either(engines)} only")
        elif setting and not settings.unknown and all(entry["name"].is_not(setting) for entry in settings):
            yield settings.fault(f"must hold {setting} for this option")
        elif name.is_any("OEM", "OEM_AGENT", "SSL", "MEMCACHED") and option["port"].missing:
            yield option["port"].fault("is required for this option")


@stack_rule(OPTIONS, source=rds_api("CreateOptionGroup"))
def option_group_mismatch(stack: Stack) -> Findings:
    """An option group must be for the instance's engine, edition and major version.

    RDS refuses the instance or its upgrade. Use a group whose `engineName` and `majorEngineVersion` match.
    """
    for instance, group in stack.links(INSTANCE, "optionGroupName", OPTIONS):
        name, kind = instance["optionGroupName"], flavour(instance["engine"]) or ""
        mine, theirs = (major_of(kind, version_of(v)) for v in (instance["engineVersion"], group["majorEngineVersion"]))
        if group["engineName"].differs(instance["engine"], ignore_case=True):
            yield name.fault(f"names {group}, which is for {group['engineName']}", sure=is_new(instance))
        elif kind and mine and theirs and mine != theirs:
            yield name.fault(
                f"names {group}, which is for version {group['majorEngineVersion']}",
                sure=is_new(instance) and theirs < mine,
            )
