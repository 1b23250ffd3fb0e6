"""EFS lifecycle policies."""

from __future__ import annotations

from ..core.fix import Edits, fix
from ..core.resource import Resource
from ..core.values import Secret

TRANSITIONS = ("transitionToIa", "transitionToArchive", "transitionToPrimaryStorageClass")


@fix("efs.FileSystem")
def split_lifecycle_policies(system: Resource) -> Edits:
    """Gives each transition of an EFS file system a lifecycle policy of its own."""
    policies = system["lifecyclePolicies"]
    if type(policies.raw) is not list or any(type(policy.raw) is not dict for policy in policies):
        return
    groups = [[(key, value) for key, value in policy.items() if not value.missing] for policy in policies]
    keys = [key for group in groups for key, _ in group]
    # With a transition named twice, or a setting that is none, only the user knows what is meant.
    if len(set(keys)) < len(keys) or not set(keys) <= set(TRANSITIONS):
        return
    # An unknown may turn out to be unset, and EFS refuses an empty policy.
    if any(len(group) > 1 for group in groups) and all(value.text for group in groups for _, value in group):
        yield policies.set(
            [{key: Secret(value.raw) if value.secret else value.raw} for group in groups for key, value in group]
        )
