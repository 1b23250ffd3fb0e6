"""What an ARN given to a rule, a schedule or a pipe points at, and the checks that the three share."""

from __future__ import annotations

from collections.abc import Mapping

from ...documents.arn import must_be_arn, parse_arn
from ...kit import Findings, Stack, Value
from ..sqs.queues import QUEUE_ARN, names_fifo

_SERVICES = {
    "apigateway.RestApi": "execute-api",
    "apigateway.Stage": "execute-api",
    "appsync.GraphQLApi": "appsync",
    "batch.JobQueue": "batch",
    "cloudwatch.EventApiDestination": "api-destination",
    "cloudwatch.EventBus": "event-bus",
    "cloudwatch.LogGroup": "logs",
    "codebuild.Project": "codebuild",
    "codepipeline.Pipeline": "codepipeline",
    "dynamodb.Table": "dynamodb",
    "ecs.Cluster": "ecs",
    "glue.Workflow": "glue",
    "kinesis.FirehoseDeliveryStream": "firehose",
    "kinesis.Stream": "kinesis",
    "lambda.Alias": "lambda",
    "lambda.Function": "lambda",
    "mq.Broker": "mq",
    "msk.Cluster": "kafka",
    "redshift.Cluster": "redshift",
    "s3.Bucket": "s3",
    "sagemaker.Pipeline": "sagemaker",
    "sfn.StateMachine": "states",
    "sns.Topic": "sns",
    "sqs.Queue": "sqs",
    "ssm.Document": "ssm",
}


def service_of(stack: Stack, reference: Value) -> str | None:
    """The service in the ARN; for EventBridge's own resources, event-bus or api-destination. None if unknown."""
    if arn := parse_arn(reference):
        return arn.resource_type if arn.service == "events" else arn.service
    target = stack.find(reference, *_SERVICES) if reference.unknown else None
    return _SERVICES[target.kind] if target else None


def misplaced_blocks(holder: Value, service: str, blocks: Mapping[str, tuple[str, ...]]) -> Findings:
    """`blocks` gives the services that each block of parameters is for."""
    for path, services in blocks.items():
        if service not in services and holder[path].count:
            yield holder[path].fault(
                f"applies only to {services[0]}, which the ARN does not name; remove it", sure=False
            )


def dead_letter_faults(stack: Stack, queue: Value) -> Findings:
    yield from must_be_arn(queue, "sqs", example=QUEUE_ARN)
    if names_fifo(stack, queue):
        yield queue.fault("must name a standard queue, not a FIFO one")
    elif queue.unknown and stack.find(queue, "sns.Topic"):
        yield queue.fault("must name a queue, not a topic")


def task_faults(stack: Stack, task: Value, *, checked: bool) -> Findings:
    """The parameters with which ECS is to run a task. Unless they are `checked` when set, only the runs may fail."""
    launch, network = task["launchType"], task["networkConfiguration"]
    definition = stack.find(task["taskDefinitionArn"], "ecs.TaskDefinition")
    if network.missing and launch.is_any("FARGATE"):
        yield network.fault("is required for the FARGATE launch type", sure=checked)
    elif definition and network.missing and definition["networkMode"].is_any("awsvpc"):
        yield network.fault(f"is required, since {definition} has the awsvpc network mode", sure=False)
    elif definition and network.count and definition["networkMode"].is_not("awsvpc"):
        yield network.fault(f"applies only to the awsvpc network mode, which {definition} lacks", sure=False)
    if launch.text and task["capacityProviderStrategies"].count:
        yield launch.fault("cannot be set together with capacityProviderStrategies; keep one", sure=False)
    elif launch.is_any("EC2", "EXTERNAL"):
        for value in (task["platformVersion"], *(ip for key, ip in network.items() if key == "assignPublicIp")):
            if value.active and not value.is_any("DISABLED"):
                yield value.fault("applies only to the FARGATE launch type; remove it", sure=False)
    for constraint in task["placementConstraints"]:
        if constraint["type"].is_any("distinctInstance") and constraint["expression"].given:
            yield constraint["expression"].fault("cannot be set for distinctInstance; remove it", sure=False)
    for key, prefix in (("subnets", "subnet-"), ("securityGroups", "sg-")):
        for entry in network[key]:
            if entry.violates(rf"{prefix}[^\s,]+"):
                yield entry.fault(f"must be one id that starts with {prefix}", sure=False)
