"""Mends a Pulumi program's inputs before the provider sees them. See docs/guards.md.

`install`, `options` and `guards.dynamic` are the public interface.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import pulumi

__all__ = ["install", "options"]


def install(*, only: Iterable[str] | None = None, skip: Iterable[str] = (), packages: Iterable[str] = ()) -> None:
    """Guard every resource declared from here on.

    `only` and `skip` choose fixes by name. `packages` extends the fixes for nulls beyond AWS and dynamic resources.
    """
    # Imported here because the pack and the state tool use this package without the SDK's half a second of start-up.
    from pulumi import runtime

    from .core.transforms import Guard

    guard = Guard(only, skip, packages)
    runtime.register_stack_transformation(guard.transformation)
    # Mocks never call a transform, and registering one would leave a server running in the test.
    if not isinstance(runtime.settings.get_monitor(), runtime.mocks.MockMonitor):
        runtime.register_resource_transform(guard.transform)


def options(
    opts: pulumi.ResourceOptions | None = None,
    *,
    only: Iterable[str] | None = None,
    skip: Iterable[str] = (),
    packages: Iterable[str] = (),
) -> pulumi.ResourceOptions:
    """`opts`, plus a guard for one resource, or a component and its children. Arguments are as for `install`."""
    import pulumi

    from .core.transforms import Guard

    guard = Guard(only, skip, packages)
    guarded = pulumi.ResourceOptions(transformations=[guard.transformation], transforms=[guard.transform])
    return pulumi.ResourceOptions.merge(opts, guarded)
