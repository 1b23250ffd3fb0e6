"""What an iam.Role of the stack surely cannot do. Every answer is False when anything that matters is unknown."""

from __future__ import annotations

from collections.abc import Iterator

from ..kit import Findings, Resource, Stack, Value, table
from .arn import parse_arn
from .iam import may_allow, may_allow_service, wildcard_match

# Each kind that gives a role permissions: the input that names the role, and the one that holds the policy.
_GRANTS = {
    "iam.RolePolicy": ("role", "policy"),
    "iam.RolePolicyAttachment": ("role", "policyArn"),
    "iam.PolicyAttachment": ("roles", "policyArn"),
    "iam.RolePolicyAttachmentsExclusive": ("roleName", "policyArns"),
}


def distrusts(role: Resource, *services: str) -> bool:
    """Surely none of these services ("lambda" or "lambda.amazonaws.com") may assume the role."""
    return not may_allow_service(role["assumeRolePolicy"], *services)


def must_trust(stack: Stack, reference: Value, *services: str, sure: bool = True) -> Findings:
    """If this input names a role of the stack, the role must trust one of these services. The first is suggested."""
    role = stack.find(reference, "iam.Role")
    if role and distrusts(role, *services):
        principal = services[0].removesuffix(".amazonaws.com") + ".amazonaws.com"
        yield reference.fault(
            f"names {role}, which {principal} cannot assume; add that Service principal to its assumeRolePolicy",
            sure=sure,
        )


def lacks_action(stack: Stack, role: Resource, action: str) -> bool:
    """Nothing in this stack lets the role do this action, on any resource.

    Another stack may attach more, and a resource's own policy may grant it too, so findings should only warn.
    """
    return not any(
        _managed_may_allow(stack, value, action) if managed else may_allow(value, action)
        for value, managed in _documents(stack, role)
    )


def _documents(stack: Stack, role: Resource) -> Iterator[tuple[Value, bool]]:
    """(value, whether it is a managed policy's ARN) for all that may apply to the role."""
    inline = role["inlinePolicies"]
    for policy in [inline] if inline.unknown else inline:
        if not policy["policy"].missing:
            yield policy["policy"], False
    arns = [role["managedPolicyArns"]]
    for kind, (role_path, policy_path) in _GRANTS.items():
        for grant in _grants(stack, role, kind, role_path):
            if policy_path == "policy":
                yield grant[policy_path], False
            else:
                arns.append(grant[policy_path])
    for listed in arns:
        yield from ((arn, True) for arn in ([listed] if listed.unknown else listed))


def _grants(stack: Stack, role: Resource, kind: str, path: str) -> list[Resource]:
    """Those of `kind` that name the role, and those of which one cannot tell. Indexed once for the stack."""
    grants = stack.of(kind)
    if not grants:
        return []
    cache, key = grants[0].documents, (_grants, stack)
    if key not in cache:
        index: dict[Resource | None, list[Resource]] = {}
        for grant in grants:
            names = grant[path]
            for name in [names] if names.unknown else names:
                index.setdefault(stack.find(name, "iam.Role"), []).append(grant)
        cache[key] = index
    found: dict[Resource | None, list[Resource]] = cache[key]
    return [*found.get(role, ()), *found.get(None, ())]


def _managed_may_allow(stack: Stack, reference: Value, action: str) -> bool:
    arn = parse_arn(reference)
    if arn and arn.account == "aws":
        patterns = table("iam_managed_actions")["policies"].get(arn.resource.rpartition("/")[2])
        return patterns is None or any(wildcard_match(pattern.lower(), action.lower()) for pattern in patterns)
    policy = stack.find(reference, "iam.Policy")
    return policy is None or may_allow(policy["policy"], action)
