"""Flow logs."""

from __future__ import annotations

from ...documents.arn import parse_arn
from ...documents.roles import must_trust
from ...kit import (
    Findings,
    Resource,
    Stack,
    Value,
    docs,
    duplicates,
    forbids,
    one_of,
    requires,
    rule,
    stack_rule,
    table,
)
from .topology import VPCS, ec2

CREATE = ec2("CreateFlowLogs")
# Each destination type, with the service in its ARN and the kind of its resource.
DESTINATIONS = {
    "cloud-watch-logs": ("logs", "cloudwatch.LogGroup"),
    "s3": ("s3", "s3.Bucket"),
    "kinesis-data-firehose": ("firehose", "kinesis.FirehoseDeliveryStream"),
}


def _type(log: Resource) -> Value:
    return log["logDestinationType"].default("cloud-watch-logs")


def _of_transit_gateway(log: Resource) -> bool:
    return any(source.given for source in log.pick("transitGatewayId", "transitGatewayAttachmentId"))


@rule("ec2.FlowLog", source=CREATE)
def flow_log_incomplete(log: Resource) -> Findings:
    """A flow log needs a destination, a role for CloudWatch Logs, and a traffic type unless it is a transit gateway's.

    AWS refuses the flow log. The destination type is cloud-watch-logs unless `logDestinationType` says otherwise.
    """
    if log["logGroupName"].missing and log["logDestination"].missing:
        # A flow log that was made with a group's name reports no destination, and pulumi-aws 7 has no input for that.
        yield log["logDestination"].fault("is required", sure=_type(log).is_not("cloud-watch-logs"))
    if _type(log).is_any("cloud-watch-logs"):
        yield from requires(log, "iamRoleArn", when="to deliver to CloudWatch Logs, the default logDestinationType")
    if all(source.missing for source in log.pick("transitGatewayId", "transitGatewayAttachmentId")):
        yield from requires(log, "trafficType")


@stack_rule("ec2.FlowLog", source=CREATE)
def flow_log_setting_of_other_destination(stack: Stack) -> Findings:
    """A flow log to S3 takes no role, and only a flow log to S3 takes file options.

    AWS refuses the flow log. S3 delivery is allowed by the bucket's policy; remove the setting.
    """
    for log in stack.of("ec2.FlowLog"):
        if _type(log).is_any("s3"):
            # AWS used to ignore the role.
            for finding in forbids(log, "iamRoleArn", "logGroupName", when="for delivery to S3"):
                yield finding._replace(sure=log.is_new)
        elif _type(log).is_not("s3") and (options := log["destinationOptions"]).given:
            used = options["fileFormat"].is_any("parquet") or any(value.is_true for _, value in options.items())
            yield options.fault("is only for delivery to S3; remove it", sure=used and log.is_new)


@stack_rule("ec2.FlowLog", source=CREATE)
def flow_log_destination_of_other_type(stack: Stack) -> Findings:
    """A flow log's destination must be of its `logDestinationType`, which defaults to cloud-watch-logs.

    AWS refuses the destination. Set the type that goes with it. In a bucket, the folder AWSLogs is reserved.
    """
    for log in stack.of("ec2.FlowLog"):
        destination = log["logDestination"]
        arn, target = parse_arn(destination), stack.find(destination, *(kind for _, kind in DESTINATIONS.values()))
        for name, (service, kind) in DESTINATIONS.items():
            if (arn.service == service if arn else target and target.kind == kind) and _type(log).is_not(name):
                yield log["logDestinationType"].fault(f"must be {name} for this logDestination")
        if destination.matches(r"arn:[^:]*:s3:::[^/]+/(.*/)?AWSLogs(/.*)?"):
            yield destination.fault("cannot name the folder AWSLogs, which AWS adds by itself", sure=False)


@rule("ec2.FlowLog", source=CREATE)
def flow_log_interval_of_transit_gateway(log: Resource) -> Findings:
    """A transit gateway's flow log must aggregate over 60 seconds, and the default is 600.

    AWS refuses the flow log. Set `maxAggregationInterval` to 60.
    """
    if _of_transit_gateway(log):
        yield from one_of(log["maxAggregationInterval"].default(600), 60, when="for a transit gateway")


@rule("ec2.FlowLog", advisory=True, source=docs("vpc/latest/userguide/flow-log-records.html"))
def flow_log_format_invalid(log: Resource) -> Findings:
    """A flow log's format is a list of known fields, each written ${name}, with spaces between.

    AWS refuses other text. The doubled $$ of Terraform files is not needed here.
    """
    text = log["logFormat"]
    if text.violates(r"\$\{[\w-]+\}( +\$\{[\w-]+\})*"):
        yield text.fault("must be fields of the form ${name}, with spaces only between them")
    elif _of_transit_gateway(log):
        if text.matches(r".*\$\{(vpc-id|subnet-id|interface-id|instance-id|action|pkt-srcaddr|pkt-dstaddr)\}.*"):
            yield text.fault("has a field of VPC flow logs that a transit gateway's lack")
    elif text.text and not log["transitGatewayId"].unknown and not log["transitGatewayAttachmentId"].unknown:
        known = table("vpc_flow_logs")["fields"]
        for place, field in enumerate(text.text.split(), 1):
            if field[2:-1] not in known and "tag" not in field:
                yield text.fault(f"has an unknown field in place {place}")


@stack_rule("ec2.FlowLog", advisory=True, source=CREATE)
def flow_log_repeated(stack: Stack) -> Findings:
    """A VPC cannot have two flow logs with the same traffic type and destination.

    The second fails with FlowLogAlreadyExists. Remove it, or send it elsewhere.
    """
    for group in stack.siblings("ec2.FlowLog", "vpcId", *VPCS):

        def key(log: Resource) -> tuple[object, object]:
            destination = log["logDestination"]
            return log["trafficType"].text, destination.text or stack.find(destination, "cloudwatch.LogGroup")

        for later, first in duplicates(group, key):
            yield later["logDestination"].fault(f"already gets this traffic from {first}")


@stack_rule("ec2.FlowLog", advisory=True, source=docs("vpc/latest/userguide/flow-logs-iam-role.html"))
def flow_log_role_not_trusting(stack: Stack) -> Findings:
    """The role of a flow log to CloudWatch Logs must trust vpc-flow-logs.amazonaws.com.

    AWS answers that it cannot assume the role, or delivers nothing. Correct the trust policy.
    """
    for log in stack.of("ec2.FlowLog"):
        if _type(log).is_any("cloud-watch-logs"):
            yield from must_trust(stack, log["iamRoleArn"], "vpc-flow-logs", "delivery.logs")
