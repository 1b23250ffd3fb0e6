"""AWS's API models from botocore, and the operations that a resource type's inputs are sent to."""

from __future__ import annotations

import gzip
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import Any

# Where a pulumi-aws module is not simply the botocore service of the same name.
SERVICES = {
    "agentregistry": "agent-registry-control",
    "appautoscaling": "application-autoscaling",
    "bcmdata": "bcm-data-exports",
    "bedrock": "bedrock bedrock-agent bedrock-agentcore-control",
    "bedrockmodel": "bedrock",
    "cfg": "config",
    "chime": "chime-sdk-voice",
    "cloudwatch": "cloudwatch logs events internetmonitor",
    "cognito": "cognito-idp cognito-identity",
    "costexplorer": "ce",
    "directoryservice": "ds",
    "directoryservicedata": "ds-data",
    "ebs": "ec2",
    "ec2clientvpn": "ec2",
    "ec2transitgateway": "ec2",
    "elasticsearch": "es",
    "kinesis": "kinesis firehose kinesisanalytics kinesisvideo",
    "lb": "elbv2",
    "lex": "lex-models lexv2-models",
    "macie": "macie2",
    "msk": "kafka",
    "mskconnect": "kafkaconnect",
    "notifications": "notifications notificationscontacts",
    "opensearch": "opensearch opensearchserverless",
    "opensearchingest": "osis",
    "pinpoint": "pinpoint pinpoint-sms-voice-v2",
    "resiliencehub": "resiliencehub resiliencehubv2",
    "resourceexplorer": "resource-explorer-2",
    "route53": "route53 route53resolver route53profiles",
    "route53recoverycontrol": "route53-recovery-control-config",
    "s3": "s3 s3control s3vectors s3files",
    "serverlessrepository": "serverlessrepo",
    "servicecatalog": "servicecatalog servicecatalog-appregistry",
    "sfn": "stepfunctions",
    "ssm": "ssm ssm-quicksetup",
    "verifiedaccess": "ec2",
    "vpc": "ec2",
}
# Types whose leading words name one of their module's services.
FAMILIES = {
    "bedrock.Agentcore": "bedrock-agentcore-control",
    "bedrock.Agent": "bedrock-agent",
    "cloudwatch.Event": "events",
    "cloudwatch.Log": "logs",
    "kinesis.Analytics": "kinesisanalytics",
    "kinesis.Firehose": "firehose",
    "kinesis.Video": "kinesisvideo",
    "lex.V2models": "lexv2-models",
    "opensearch.Serverless": "opensearchserverless",
    "pinpoint.Smsvoicev2": "pinpoint-sms-voice-v2",
    "route53.Profiles": "route53profiles",
    "route53.Resolver": "route53resolver",
    "s3.Files": "s3files",
    "s3.Vectors": "s3vectors",
    "servicecatalog.Appregistry": "servicecatalog-appregistry",
}
# Where the operation's name does not follow from the type's.
OPERATIONS = {
    "acm.Certificate": "RequestCertificate",
    "appautoscaling.Policy": "PutScalingPolicy",
    "appautoscaling.Target": "RegisterScalableTarget",
    "autoscaling.Policy": "PutScalingPolicy",
    "autoscaling.Schedule": "PutScheduledUpdateGroupAction",
    "cfg.Recorder": "PutConfigurationRecorder",
    "cloudwatch.EventBusPolicy": "PutPermission",
    "cloudwatch.InternetMonitor": "CreateMonitor",
    "cognito.ManagedUserPoolClient": "UpdateUserPoolClient",
    "cognito.User": "AdminCreateUser",
    "cognito.UserGroup": "CreateGroup",
    "cognito.UserInGroup": "AdminAddUserToGroup",
    "datasync.EfsLocation": "CreateLocationEfs",
    "datasync.S3Location": "CreateLocationS3",
    "ec2.Ami": "RegisterImage",
    "ec2.AmiCopy": "CopyImage",
    "ec2.AmiFromInstance": "CreateImage",
    "ec2.Instance": "RunInstances",
    "ec2.ManagedPrefixListEntry": "ModifyManagedPrefixList",
    "ec2.SpotInstanceRequest": "RequestSpotInstances",
    "glue.CatalogDatabase": "CreateDatabase",
    "glue.CatalogTable": "CreateTable",
    "lakeformation.Permissions": "GrantPermissions",
    "lambda.FunctionUrl": "CreateFunctionUrlConfig",
    "lambda.LayerVersion": "PublishLayerVersion",
    "lb.ListenerRule": "CreateRule",
    "lb.TargetGroupAttachment": "RegisterTargets",
    "msk.ServerlessCluster": "CreateClusterV2",
    "route53.QueryLog": "CreateQueryLoggingConfig",
    "route53.Record": "ChangeResourceRecordSets",
    "route53.Zone": "CreateHostedZone",
    "route53.ZoneAssociation": "AssociateVPCWithHostedZone",
    "sagemaker.EndpointConfiguration": "CreateEndpointConfig",
    "secretsmanager.SecretRotation": "RotateSecret",
    "secretsmanager.SecretVersion": "PutSecretValue",
    "sfn.Alias": "CreateStateMachineAlias",
    "sns.TopicSubscription": "Subscribe",
    "vpclattice.ListenerRule": "CreateRule",
    "wafv2.WebAclLoggingConfiguration": "PutLoggingConfiguration",
}
# Types for which the likeliest operation is not the one that the provider calls.
UNJOINED = [
    "acm.CertificateValidation",
    "appstream.UserStackAssociation",
    "ec2.LaunchConfiguration",
    "ec2.MainRouteTableAssociation",
    "ec2.NetworkAclAssociation",
    "ec2clientvpn.NetworkAssociation",
    "ec2.VpcIpamPoolCidr",
    "lightsail.LbCertificate",
    "lightsail.LbCertificateAttachment",
    "s3.BucketObject",
    "wafv2.WebAclRule",
    "iam.GroupMembership",
    "iam.PolicyAttachment",
    "ses.DomainIdentity",
    "ses.DomainIdentityVerification",
    "vpclattice.TargetGroupAttachment",
]
# In order of preference.
VERBS = (
    "create",
    "put",
    "register",
    "add",
    "associate",
    "attach",
    "enable",
    "import",
    "start",
    "set",
    "update",
    "modify",
    "allocate",
    "authorize",
    "accept",
    "copy",
)
_NOUNS_AS_VERBS = {"association": "associate", "attachment": "attach", "accepter": "accept", "registration": "register"}

Shape = dict[str, Any]


def words(name: str) -> list[str]:
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])[0-9]*|[A-Z]?[a-z0-9]+", name)]


@cache
def stem(name: str) -> str:
    """Equal for `subnetIds`, `SubnetId` and `SubnetIdList`."""
    name = re.sub(r"[^a-z0-9]", "", name.lower())
    return re.sub(r"(ies|y|es|e|s)$", "", re.sub(r"(?<=...)list$", "", name)).removesuffix("s")


@dataclass(frozen=True, eq=False)
class Model:
    name: str
    titles: frozenset[str]
    shapes: dict[str, Shape]
    # The name of each operation's input shape.
    inputs: dict[str, str]

    def members(self, shape: str) -> dict[str, str]:
        return {name: member["shape"] for name, member in self.shapes[shape].get("members", {}).items()}


@cache
def _folders() -> dict[str, Path]:
    data = Path(str(distribution("botocore").locate_file("botocore/data")))
    return {folder.name.replace("-", ""): folder for folder in data.iterdir() if folder.is_dir()}


@cache
def model(service: str) -> Model | None:
    if (folder := _folders().get(service.replace("-", ""))) is None:
        return None
    data = json.loads(gzip.decompress(max(folder.glob("*/service-2.json.gz")).read_bytes()))
    inputs = {
        name: operation["input"]["shape"] for name, operation in data["operations"].items() if "input" in operation
    }
    titles = (service, *(data["metadata"].get(key, service) for key in ("serviceId", "signingName", "endpointPrefix")))
    return Model(folder.name, frozenset(map(stem, titles)), data["shapes"], inputs)


@dataclass(frozen=True)
class Operation:
    model: Model
    name: str
    # Whether its name says that it makes this very type.
    certain: bool
    noun: str

    @property
    def shape(self) -> str:
        return self.model.inputs[self.name]


def _reachable(found: Model, shape: str) -> set[str]:
    members = found.members(shape)
    return {stem(name) for name in (*members, *(n for inner in members.values() for n in found.members(inner)))}


def _candidates(kind: str) -> Iterator[tuple[tuple[float, ...], Operation]]:
    module, _, noun = kind.partition(".")
    family = next((prefix for prefix in FAMILIES if kind.startswith(prefix)), None)
    names = [FAMILIES[family]] if family else SERVICES.get(module, module).split()
    own = words(kind.removeprefix(family)) if family and kind != family else words(noun)
    verb = _NOUNS_AS_VERBS.get(own[-1]) if len(own) > 1 else None
    spellings = {stem(noun), stem("".join(own))}
    for found in filter(None, map(model, names)):
        prefixes = {"", "db", "cache", "cluster", "replication", module, module.removeprefix("ec2"), *found.titles}
        prefixes |= {
            found.name.replace("-", ""),
            "elasticsearch",
            "dbcluster" if module in ("neptune", "docdb") else "",
        }
        for name in found.inputs:
            action, *rest = words(name)
            subject = "".join(rest)
            named = any(subject.startswith(p) and stem(subject.removeprefix(p)) in spellings for p in prefixes)
            named |= action == verb and stem(subject) == stem("".join(own[:-1]))
            if name == OPERATIONS.get(kind):
                yield (3, 0), Operation(found, name, True, subject)
            elif action in VERBS:
                shared = len({*map(stem, rest)} & {*map(stem, own)}) / len({*map(stem, rest + own)})
                if named or shared:
                    yield (2 if named else shared, -VERBS.index(action)), Operation(found, name, named, subject)


def operations(kind: str, inputs: list[str]) -> list[Operation]:
    """The operation that makes the type, then those that set the rest of its inputs."""
    stems = {stem(name) for name in inputs} - {"tag", "region", "timeout"}
    ranked = []
    for (likeness, order), operation in () if kind in UNJOINED else _candidates(kind):
        members = _reachable(operation.model, operation.shape)
        overlap = sum(any(m == s or m.endswith(s) or m.startswith(s) for m in members) for s in stems) / max(
            len(stems), 1
        )
        if operation.certain or (likeness >= 0.3 and overlap >= 0.5):
            creates = order > -VERBS.index("set")
            ranked.append(((max(likeness, 1), creates and likeness > 1, overlap + likeness, order), operation))
    best = [operation for _, operation in sorted(ranked, key=lambda entry: entry[0], reverse=True)]
    return best[:1] + [o for o in best[1:] if o.certain and o.model is best[0].model]
