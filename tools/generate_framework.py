"""Writes policies/data/framework.json: the kinds built on the Plugin Framework, and since which pulumi-aws release.

In the upstream schema they are the types whose `id` is not optional. That tells only of the upstream release at hand,
and many types were ported from SDKv2, so a kind that pulumi-aws 6 already had counts from the matching 7.x release,
unless it is known to have been built on the framework from the start.
"""

from __future__ import annotations

from contextlib import suppress

from guards.core.resource import kind_of

from . import ROOT, sdk, terraform, upstream
from .generate_maps import LAST_V6
from .tables import write_table

MATCHING_RELEASE = [7, 31, 0]
KNOWN_SINCE = {
    "appconfig.Environment": [6, 0, 0],
    "vpc.SecurityGroupEgressRule": [6, 0, 0],
    "vpc.SecurityGroupIngressRule": [6, 0, 0],
    "s3.BucketLifecycleConfiguration": [6, 69, 0],
}


def main() -> None:
    in_v6 = sdk.load(LAST_V6).tokens
    table = {}
    for token in sdk.load().resources:
        kind = kind_of(token)
        with suppress(KeyError):
            if not upstream.schemas()[terraform.resource_type(token)]["attributes"].get("id", {}).get("optional"):
                table[kind] = MATCHING_RELEASE if kind in in_v6 else [7, 0, 0]
    write_table(ROOT / "policies/data/framework.json", table | KNOWN_SINCE)


if __name__ == "__main__":
    main()
