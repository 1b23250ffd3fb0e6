"""What a stack says about a bucket, whether inline or in resources of their own."""

from __future__ import annotations

from ...kit import Resource, Stack

MODEL = "s3-2006-03-01"


class Companions:
    """The resources of one kind that belong to each parent."""

    def __init__(self, stack: Stack, kind: str, path: str = "bucket", parent: str = "s3.Bucket") -> None:
        self._by_parent: dict[Resource, list[Resource]] = {}
        # Whether there is one whose parent cannot be told.
        self.stray = False
        for companion in stack.of(kind):
            if owner := stack.find(companion[path], parent):
                self._by_parent.setdefault(owner, []).append(companion)
            elif companion[path].text is None:
                self.stray = True

    def of(self, parent: Resource) -> list[Resource]:
        return self._by_parent.get(parent, [])

    def lacking(self, parent: Resource) -> bool:
        """Surely none in this stack belongs to the parent."""
        return not self.stray and parent not in self._by_parent


def unversioned(bucket: Resource, versionings: Companions) -> bool:
    """Nothing in this stack turns versioning on. Object Lock does so by itself."""
    inline = bucket.pick("versioning.enabled", "objectLockEnabled", "objectLockConfiguration.objectLockEnabled")
    # BucketV2 of pulumi-aws 6 holds its versioning in a list.
    if not all(value.is_off for value in inline) or (isinstance(bucket.raw, dict) and bucket.raw.get("versionings")):
        return False
    settings = versionings.of(bucket)
    if settings:
        return all(setting["versioningConfiguration.status"].is_not("Enabled") for setting in settings)
    return versionings.lacking(bucket)


def unlocked(bucket: Resource, locks: Companions) -> bool:
    """Nothing in this stack turns Object Lock on."""
    return bucket["objectLockEnabled"].is_off and bucket["objectLockConfiguration"].missing and locks.lacking(bucket)
