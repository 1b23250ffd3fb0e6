"""A function against its role, network, layers and file system."""

from __future__ import annotations

from collections.abc import Iterator

from ...documents.arn import parse_arn
from ...documents.roles import lacks_action, must_trust
from ...kit import Findings, Resource, Stack, Value, api, docs, stack_rule
from ..vpc.topology import network_in_one_vpc
from .event_sources import sources
from .functions import CREATE, FUNCTION, MODEL
from .invocation import DESTINATIONS, INVOKE_CONFIG, destinations

ROLE = docs("lambda/latest/dg/lambda-intro-execution-role.html")

_INTERFACES = ("ec2:CreateNetworkInterface", "ec2:DescribeNetworkInterfaces", "ec2:DeleteNetworkInterface")
_READS = {
    "sqs": ("sqs:ReceiveMessage", "sqs:DeleteMessage", "sqs:GetQueueAttributes"),
    "kinesis": ("kinesis:GetRecords", "kinesis:GetShardIterator"),
    "dynamodb": ("dynamodb:GetRecords", "dynamodb:GetShardIterator", "dynamodb:DescribeStream"),
}
_WRITES = {
    "sqs": "sqs:SendMessage",
    "sns": "sns:Publish",
    "lambda": "lambda:InvokeFunction",
    "cloudwatch": "events:PutEvents",
    "events": "events:PutEvents",
}
_RESOURCE_POLICIES = ("sqs.QueuePolicy", "sns.TopicPolicy", "kinesis.ResourcePolicy", "dynamodb.ResourcePolicy")
_PEERS = ("sqs.Queue", "sns.Topic", FUNCTION, "cloudwatch.EventBus", "kinesis.Stream", "dynamodb.Table")


def must_be_role(stack: Stack, value: Value) -> Findings:
    """The input must not name one of IAM's other resources."""
    if value.matches(r"arn:[^:]+:(iam::[^:]*:(policy|user|group|instance-profile)|sts::[^:]*:assumed-role)/.*"):
        yield value.fault("must be a role's ARN, as in arn:aws:iam::123456789012:role/name")
    elif value.unknown and (other := stack.find(value, "iam.Policy", "iam.User")):
        # The role's ARN may merely have been made to wait for the policy.
        yield value.fault(f"comes from {other}, and must be a role's ARN", sure=False)


def _needs(stack: Stack) -> Iterator[tuple[Value, tuple[str, ...]]]:
    """Each input for which Lambda tries the role, with the actions that it tries."""
    for function in stack.of(FUNCTION):
        if function["vpcConfig.subnetIds"].given:
            yield function["vpcConfig"], _INTERFACES
    for mapping, service in sources(stack):
        yield mapping["eventSourceArn"], _READS.get(service, ())
    for target in destinations(stack):
        arn, peer = parse_arn(target), stack.find(target, *_PEERS)
        if action := _WRITES.get(arn.service if arn else peer.kind.partition(".")[0] if peer else ""):
            yield target, (action,)


def _has_own_policy(stack: Stack, peer: Resource) -> bool:
    inline = peer.kind in ("sqs.Queue", "sns.Topic") and not peer["policy"].missing
    return inline or bool(stack.users(peer, *_RESOURCE_POLICIES))


@stack_rule(FUNCTION, source=ROLE)
def role_does_not_trust_lambda(stack: Stack) -> Findings:
    """A function's role must let lambda.amazonaws.com assume it.

    Lambda answers that the role "cannot be assumed by Lambda". Add the service to the role's `assumeRolePolicy`.
    """
    for function in stack.of(FUNCTION):
        yield from must_trust(stack, function["role"], "lambda", sure=function.is_new)


@stack_rule(FUNCTION, advisory=True, source=ROLE)
def role_lacks_permission(stack: Stack) -> Findings:
    """A function's role must be allowed to join its VPC, read its event sources and write to its destinations.

    Lambda tries the role first, and answers that it "does not have permissions". Attach a policy such as
    AWSLambdaVPCAccessExecutionRole, and make the function or the mapping depend on the attachment.
    """
    for place, actions in _needs(stack):
        owner = place.resource
        function = owner if owner.kind == FUNCTION else stack.find(owner["functionName"], FUNCTION)
        role = stack.find(function["role"], "iam.Role") if function else None
        if role is None or "id" in owner.labels:
            continue
        peer = None if place.key == "vpcConfig" else stack.find(place, *_PEERS)
        lacking = [action for action in actions if lacks_action(stack, role, action)]
        if lacking and not (peer and _has_own_policy(stack, peer)):
            yield place.fault(f"needs {', '.join(lacking)}, which nothing in this stack grants to {role}")


@stack_rule(FUNCTION, source=CREATE)
def network_spans_vpcs(stack: Stack) -> Findings:
    """A function's subnets and security groups must all be in one VPC.

    Lambda refuses the function. Set the group's `vpcId`, without which it is made in the default VPC.
    """
    for function in stack.of(FUNCTION):
        subnets, groups = function["vpcConfig"].pick("subnetIds", "securityGroupIds")
        yield from network_in_one_vpc(stack, subnets, groups)


@stack_rule(FUNCTION, advisory=True, source=docs("lambda/latest/dg/configuration-filesystem.html"))
def file_system_not_mountable(stack: Stack) -> Findings:
    """A function mounts EFS through an access point, of a file system that has mount targets.

    Lambda refuses the function. Use an access point's `arn`, and make the function depend on a mount target in each
    zone of its subnets.
    """
    for function in stack.of(FUNCTION):
        arn = function["fileSystemConfig.arn"]
        target = stack.find(arn, "efs.AccessPoint", "efs.FileSystem")
        if arn.violates(r".*access-point/.*") or (target and target.kind == "efs.FileSystem"):
            yield arn.fault("must be an access point's ARN, not the file system's")
        elif target and (system := stack.find(target["fileSystemId"], "efs.FileSystem")):
            if system.is_new and not stack.users(system, "efs.MountTarget"):
                yield arn.fault(f"leads to {system}, which has no mount target in this stack")


@stack_rule(INVOKE_CONFIG, advisory=True, source=DESTINATIONS)
def function_is_its_own_destination(stack: Stack) -> Findings:
    """A function cannot be the destination of its own calls.

    Lambda refuses the configuration, which would loop. Send the records to another function or to a queue.
    """
    for config, function in stack.links(INVOKE_CONFIG, "functionName", FUNCTION):
        for target in config["destinationConfig"].pick("onFailure.destination", "onSuccess.destination"):
            if stack.find(target, FUNCTION) is function:
                yield target.fault(f"names {function}, the function that is being configured")


@stack_rule(FUNCTION, source=ROLE)
def role_is_not_a_role(stack: Stack) -> Findings:
    """A function's `role` is the ARN of a role, not of a policy, a user or an instance profile.

    Lambda refuses the function. Attach the policy to a role, and use the role's `arn`.
    """
    for function in stack.of(FUNCTION):
        yield from must_be_role(stack, function["role"])


@stack_rule(FUNCTION, "lambda.LayerVersion", advisory=True, source=api(MODEL, "FunctionCode"))
def code_from_empty_bucket(stack: Stack) -> Findings:
    """A function's or a layer's archive must be in its bucket before it is created.

    Lambda answers NoSuchKey. Upload the archive with an s3.BucketObject and use that object's `key`, or pass `code`.
    """
    if stack.of("s3.BucketObject", "s3.ObjectCopy"):
        return
    for kind in (FUNCTION, "lambda.LayerVersion"):
        for resource, bucket in stack.links(kind, "s3Bucket", "s3.Bucket"):
            # A command or a synced folder may upload too.
            only_aws = all(user.type.startswith("aws:") for user in stack.users(bucket))
            if bucket.is_new and resource["s3Key"].text and only_aws:
                yield resource["s3Bucket"].fault(f"names {bucket}, which is new and which nothing in this stack fills")


@stack_rule(FUNCTION, advisory=True, source=api(MODEL, "VpcConfig"))
def dual_stack_without_ipv6_subnets(stack: Stack) -> Findings:
    """A function may use IPv6 only if all of its subnets are dual-stack.

    Lambda refuses the function. Give the subnets an `ipv6CidrBlock`, or remove `ipv6AllowedForDualStack`.
    """
    for function in stack.of(FUNCTION):
        switch = function["vpcConfig.ipv6AllowedForDualStack"]
        for subnet in stack.find_all(function["vpcConfig.subnetIds"], "ec2.Subnet") if switch.is_true else ():
            if subnet.is_new and all(value.missing for value in subnet.pick("ipv6CidrBlock", "ipv6IpamPoolId")):
                yield switch.fault(f"needs {subnet} to have an ipv6CidrBlock")
                break
