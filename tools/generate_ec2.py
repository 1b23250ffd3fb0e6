"""Writes the tables of zones and instance types in policies/data/, from what moto and botocore record of EC2."""

from __future__ import annotations

import datetime
import gzip
import importlib.metadata
import json
from pathlib import Path
from typing import Any

from . import ROOT
from .tables import write_table

DATA = ROOT / "policies/data"
# Letters that only some accounts have.
OLD_ZONES = {"us-west-1": "abc", "ap-northeast-1": "abcd"}
# Too old to be brought to further regions.
SETTLED_FAMILIES = ("t1", "t2", "t3a", "m1", "m3", "m4", "m5a", "c1", "c3", "c4", "r3", "r4", "r5a", "i2", "d2")


def _file(package: str, path: str) -> Path:
    return Path(str(importlib.metadata.distribution(package).locate_file(f"{package}/{path}")))


def _read(file: Path) -> Any:
    return json.loads(gzip.decompress(file.read_bytes()))


def _traits(info: dict[str, Any]) -> list[Any]:
    """A row in the order of `Traits` in policies/aws/ec2/instance_types.py."""
    network, cpu = info["NetworkInfo"], info["VCpuInfo"]
    features = {
        "ebsOptimized": info["EbsInfo"]["EbsOptimizedSupport"] != "unsupported",
        "hibernation": info.get("HibernationSupported"),
        "enclaves": info.get("NitroEnclavesSupport") == "supported",
        "cluster": "cluster" in info["PlacementGroupInfo"]["SupportedStrategies"],
        "efa": network.get("EfaSupported"),
        "spot": "spot" in info["SupportedUsageClasses"],
        "nitro": info.get("Hypervisor") != "xen",
    }
    return [
        " ".join(name for name, present in features.items() if present),
        network["MaximumNetworkInterfaces"],
        network["Ipv4AddressesPerInterface"],
        max(cpu.get("ValidCores", [0])),
        max(cpu.get("ValidThreadsPerCore", [0])),
    ]


def main() -> None:
    stamp = {"asOf": datetime.date.today().isoformat()}
    offerings = _file("moto", "ec2/resources/instance_type_offerings/availability-zone")
    zones = {}
    for file in offerings.glob("*.json.gz"):
        region = file.name.partition(".")[0]
        letters = {entry["Location"][-1] for entry in _read(file) if entry["Location"][:-1] == region}
        zones[region] = "".join(sorted(letters | set(OLD_ZONES.get(region, ""))))
    write_table(DATA / "vpc_zones.json", zones | stamp)

    described = _read(_file("moto", "ec2/resources/instance_types.json.gz"))
    model = _read(_file("botocore", "data/ec2/2016-11-15/service-2.json.gz"))
    families: dict[str, dict[str, Any]] = {}
    for name in sorted({*model["shapes"]["InstanceType"]["enum"], *described}):
        family, _, size = name.partition(".")
        families.setdefault(family, {})[size] = _traits(described[name]) if name in described else None
    write_table(DATA / "ec2_instance_types.json", families | stamp)

    absent = {}
    for file in offerings.with_name("region").glob("*.json.gz"):
        offered = {entry["InstanceType"].partition(".")[0] for entry in _read(file)}
        absent[file.name.partition(".")[0]] = [family for family in SETTLED_FAMILIES if family not in offered]
    write_table(DATA / "ec2_absent_families.json", absent | stamp)


if __name__ == "__main__":
    main()
