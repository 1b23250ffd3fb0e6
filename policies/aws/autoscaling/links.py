"""What an Auto Scaling group launches from."""

from __future__ import annotations

import re

from ...kit import Resource, Stack, Value, api

GROUP, TEMPLATE, CONFIGURATION = "autoscaling.Group", "ec2.LaunchTemplate", "ec2.LaunchConfiguration"
OVERRIDES = "mixedInstancesPolicy.launchTemplate.overrides"


def autoscaling(name: str) -> str:
    return api("autoscaling-2011-01-01", name)


def template_spec(group: Resource) -> Value:
    """The block that names a group's, or a node group's, launch template."""
    if group.kind == GROUP and group["launchTemplate"].missing:
        return group["mixedInstancesPolicy.launchTemplate.launchTemplateSpecification"]
    return group["launchTemplate"]


def template_of(stack: Stack, group: Resource) -> tuple[Value, Resource] | None:
    """(the input that names it, the launch template)."""
    spec = template_spec(group)
    for place in (
        spec.pick("id", "name") if spec.key == "launchTemplate" else spec.pick("launchTemplateId", "launchTemplateName")
    ):
        if template := stack.find(place, TEMPLATE):
            return place, template
    return None


def uses_declared_version(group: Resource, template: Resource) -> bool:
    """An existing template has older versions too, which the program no longer shows."""
    version = template_spec(group)["version"]
    return template.is_new or version.unknown or version.is_any("$Latest")


def is_arm(instance_type: Value) -> bool | None:
    """Graviton families have a "g" right after the generation."""
    match = re.fullmatch(r"([a-z]+[0-9]+)([a-z-]*)\.[a-z0-9-]+", instance_type.text or "")
    return (match[1] == "a1" or match[2].startswith("g")) if match else None
