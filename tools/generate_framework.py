"""Writes policies/data/framework.json: the kinds built on the Plugin Framework, and since which release.

In the upstream schema they are the types whose `id` is not optional. That tells only of the upstream release at hand,
and older types were ported from SDKv2 at times we do not know. So a kind that pulumi-aws 5 had counts only from
the matching 7.x release, unless its date is known. Newer kinds were built on the framework from the start.
"""

from __future__ import annotations

from contextlib import suppress

from guards.core.resource import kind_of

from . import ROOT, sdk, terraform, upstream
from .tables import write_table

MATCHING_RELEASE = [7, 31, 0]
KNOWN_SINCE = {
    "appconfig.Environment": [6, 0, 0],
    "vpc.SecurityGroupEgressRule": [6, 0, 0],
    "vpc.SecurityGroupIngressRule": [6, 0, 0],
    "s3.BucketLifecycleConfiguration": [6, 69, 0],
}


def main() -> None:
    in_v5 = sdk.load("5.42.0").tokens
    table = {}
    for token in sdk.load().resources:
        kind = kind_of(token)
        with suppress(KeyError):
            if not upstream.schemas()[terraform.resource_type(token)]["attributes"].get("id", {}).get("optional"):
                table[kind] = MATCHING_RELEASE if kind in in_v5 else [6, 0, 0]
    write_table(ROOT / "policies/data/framework.json", table | KNOWN_SINCE)


if __name__ == "__main__":
    main()
