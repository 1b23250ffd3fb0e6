"""Zero-ETL integrations, event subscriptions, roles and log buckets."""

from __future__ import annotations

from ...documents.arn import parse_arn
from ...documents.iam import may_allow
from ...documents.roles import distrusts
from ...kit import Findings, Resource, Stack, api, issue, requires, rule, stack_rule
from ..vpc.topology import named
from .clusters import CLUSTER, MODEL, NAMESPACE

INTEGRATIONS = ("redshift.Integration", "rds.Integration")
_ROLES = {CLUSTER: "iamRoles", NAMESPACE: "iamRoles", "redshift.ClusterIamRoles": "iamRoleArns"}


@stack_rule(*INTEGRATIONS, advisory=True, source=api(MODEL, "CreateIntegration"))
def integration_target_not_a_namespace(stack: Stack) -> Findings:
    """A zero-ETL integration names its warehouse by the ARN of its namespace.

    The ARN of a cluster or a workgroup is refused. Pass a cluster's `clusterNamespaceArn`, or the namespace's `arn`.
    """
    for integration in stack.of(*INTEGRATIONS):
        target = integration["targetArn"]
        arn = parse_arn(target)
        misses = arn and arn.service.startswith("redshift") and arn.resource_type != "namespace"
        if misses or stack.find(target, "redshiftserverless.Workgroup"):
            yield target.fault("must be the ARN of a namespace, not of a cluster or a workgroup")


@rule("redshift.EventSubscription", source=api(MODEL, "CreateEventSubscription"))
def event_sources_without_type(subscription: Resource) -> Findings:
    """A subscription that names its sources must name their type.

    Redshift refuses `sourceIds` alone. Set `sourceType`, such as `cluster`.
    """
    if subscription["sourceIds"].count:
        yield from requires(subscription, "sourceType", when="when sourceIds is set")


@stack_rule(*_ROLES, advisory=True, source=issue(19113))
def attached_role_not_assumable(stack: Stack) -> Findings:
    """A role attached to a warehouse must trust redshift.amazonaws.com.

    Redshift answers "The IAM role must delegate access to an Amazon Redshift account". Add that principal.
    """
    for warehouse in stack.of(*_ROLES):
        roles = warehouse[_ROLES[warehouse.kind]]
        for role in named(stack, roles, "iam.Role"):
            if distrusts(role, "redshift", "redshift-serverless"):
                yield roles.fault(f"names {role}, whose assumeRolePolicy must allow redshift.amazonaws.com")


@stack_rule("redshift.Logging", advisory=True, source=api(MODEL, "EnableLogging"))
def log_bucket_without_policy(stack: Stack) -> Findings:
    """A bucket for audit logs needs a policy that lets Redshift read its ACL and write objects.

    Redshift answers InsufficientS3BucketPolicyFault. Allow redshift.amazonaws.com s3:GetBucketAcl and s3:PutObject.
    """
    for logging, bucket in stack.links("redshift.Logging", "bucketName", "s3.Bucket"):
        owners = [bucket, *stack.of("s3.BucketPolicy")]
        policies = [owner["policy"] for owner in owners if not owner["policy"].missing]
        for action in ("s3:GetBucketAcl", "s3:PutObject") if bucket.is_new else ():
            if not any(may_allow(policy, action) for policy in policies):
                yield logging["bucketName"].fault(f"names {bucket}, which needs a policy that allows Redshift {action}")
                break
