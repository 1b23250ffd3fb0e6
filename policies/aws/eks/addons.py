"""Add-ons: their names, versions and settings."""

from __future__ import annotations

import re

from ...kit import Findings, Resource, Stack, issue, rule, stack_rule, table
from ..vpc.topology import is_new
from .access import ADDON
from .clusters import CLUSTER, FARGATE, NODES, eks, minor

_CREATE = eks("CreateAddon")
_PREINSTALLED = ("vpc-cni", "coredns", "kube-proxy")
# Add-ons whose pods are a Deployment, which stays degraded until they are scheduled.
_NEED_NODES = ("coredns", "aws-ebs-csi-driver", "aws-efs-csi-driver", "metrics-server")
_COMPUTE = (NODES, FARGATE, "autoscaling.Group", "cloudformation.Stack", "ec2.Instance")


@rule(ADDON, advisory=True, source=_CREATE)
def addon_not_recognised(addon: Resource) -> Findings:
    """An add-on needs the name that EKS lists it under.

    EKS answers "Addon specified is not supported". `aws eks describe-addon-versions` lists the names.
    """
    name = addon["addonName"]
    hyphenated = (name.text or "").lower().replace("_", "-")
    known = table("eks_support")
    proper = hyphenated if hyphenated in known["addonSettings"] else known["misnamedAddons"].get(hyphenated)
    if proper and name.is_not(proper):
        yield name.fault("is not an add-on's name" + ("" if name.secret else f"; write {proper}"))


@rule(ADDON, advisory=True, source=_CREATE)
def addon_settings_invalid(addon: Resource) -> Findings:
    """An add-on's configuration values must be an object that fits its schema, in which variables are strings.

    EKS answers "Json schema validation failed". `aws eks describe-addon-configuration` prints the schema.
    """
    values, name = addon.pick("configurationValues", "addonName")
    settings = values.json
    if values.text is None or settings.unknown:  # YAML is accepted too.
        return
    if type(settings.raw) is not dict:
        yield values.fault("must be an object of settings, encoded once; leave it out if there are none")
        return
    known = table("eks_support")["addonSettings"].get(name.text)
    for key, setting in settings.items() if known else ():
        if key not in known:
            yield setting.fault("is not a top-level setting of this add-on")
    if name.is_any("vpc-cni"):
        flags = [settings.at(key) for key in ("enableNetworkPolicy", "enableWindowsIpam")]
        for setting in (*flags, *(value for _, value in settings.at("env").items())):
            if type(setting.raw) in (bool, int, float):
                yield setting.fault("must be a string; put it in quotes")
    elif name.is_any("coredns") and type(settings.at("replicaCount").raw) is str:
        yield settings.at("replicaCount").fault("must be a number, not a string")


@stack_rule(ADDON, advisory=True, source=_CREATE)
def addon_version_unsupported(stack: Stack) -> Findings:
    """An add-on's version must be one that EKS offers for the cluster's Kubernetes version.

    EKS answers "Addon version specified is not supported". Leave it out, or look it up with eks.getAddonVersion.
    """
    for addon in filter(is_new, stack.of(ADDON)):
        name, version = addon.pick("addonName", "addonVersion")
        match = re.match(r"v([0-9]{1,4})\.([0-9]{1,4})\.", version.text or "")
        if not match:
            continue
        release, known = [int(match[1]), int(match[2])], table("eks_support")
        cluster = stack.find(addon["clusterName"], CLUSTER)
        control = minor(cluster["version"]) if cluster else None
        if name.text in known["addonSettings"] and version.violates(r".*-eksbuild\.[0-9]+"):
            yield version.fault("must end in its EKS build, as in v1.19.2-eksbuild.1")
        elif name.is_any("kube-proxy") and control:
            if not control - 3 <= release[1] <= control:
                yield version.fault(f"must match the Kubernetes version of {cluster}")
        elif control is None or control >= known["oldestMinor"]:
            if release < known["oldestAddonRelease"].get(name.text, [0, 0]):
                yield version.fault("is too old for every supported Kubernetes version")


@stack_rule(ADDON, advisory=True, source=issue(2829, "terraform-aws-modules/terraform-aws-eks"))
def addon_conflicts_with_preinstalled(stack: Stack) -> Findings:
    """An add-on that changes the settings of a cluster's self-managed copy must be told to overwrite it.

    It fails with ConfigurationConflict. Set `resolveConflictsOnCreate` to OVERWRITE.
    """
    for addon, cluster in stack.links(ADDON, "clusterName", CLUSTER):
        if is_new(addon) and addon["addonName"].is_any(*_PREINSTALLED) and addon["configurationValues"].given:
            mode = addon["resolveConflictsOnCreate"]
            # pulumi-aws 6 also has one setting for both creation and update.
            resolved = type(addon.raw) is dict and "resolveConflicts" in addon.raw
            if cluster["bootstrapSelfManagedAddons"].default(True).is_true and not resolved:
                if mode.default("NONE").is_any("NONE"):
                    yield mode.fault(f"should be OVERWRITE, since {cluster} already runs its own copy")


@stack_rule(ADDON, advisory=True, source=_CREATE)
def addon_without_nodes(stack: Stack) -> Findings:
    """CoreDNS and the storage drivers become active only once the cluster has somewhere to run pods.

    The add-on stays DEGRADED until the provider gives up. Add a node group and make the add-on depend on it.
    """
    if stack.of(*_COMPUTE):
        return
    for addon, cluster in stack.links(ADDON, "clusterName", CLUSTER):
        if addon["addonName"].is_any(*_NEED_NODES) and is_new(cluster) and cluster["computeConfig.enabled"].is_off:
            yield addon["addonName"].fault(f"needs nodes, but this stack gives the new {cluster} none")
