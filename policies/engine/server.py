"""Answers the Pulumi engine's analyzer calls.

The policy SDK's own servicer decodes each resource again for every policy, unmarks secrets, stops at the first unknown
and drops asset hashes. This one needs only the protocol, which the `pulumi` package ships.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from typing import Any

import grpc
from google._upb._message import SetAllowOversizeProtos
from google.protobuf.empty_pb2 import Empty
from pulumi.runtime.proto import analyzer_pb2 as pb
from pulumi.runtime.proto import analyzer_pb2_grpc, plugin_pb2

from guards.core import wire
from guards.core.resource import NO_PROVIDER, Provider, Resource
from guards.core.values import UNKNOWN, reveal

from ..kit import Rule
from . import exemptions
from .analysis import Analysis, Violation
from .catalogue import PACK_NAME, PACK_VERSION

MAX_MESSAGE_BYTES = 400 * 1024 * 1024


class Servicer(analyzer_pb2_grpc.AnalyzerServicer):
    def __init__(self, rules: Sequence[Rule], name: str = PACK_NAME, version: str = PACK_VERSION) -> None:
        self._rules = {rule.name: rule for rule in rules}
        if len(self._rules) < len(rules):
            # The engine would let two policies of one name overwrite each other's configuration.
            twice = {rule.name for rule in rules if self._rules[rule.name] is not rule}
            raise ValueError(f"each rule needs its own name; repeated: {', '.join(sorted(twice))}")
        self._name, self._version = name, version
        # Stack policies are sent outputs, which mix in what AWS reported, so the inputs are kept from Analyze.
        self._seen: dict[str, Resource] = {}
        self._providers: dict[bytes, Provider] = {}

    @cached_property
    def _analysis(self) -> Analysis:
        """Each rule at its own level, for an engine that never calls Configure."""
        return Analysis(self._rules.values())

    def GetPluginInfo(self, request: Any, context: Any) -> plugin_pb2.PluginInfo:
        return plugin_pb2.PluginInfo(version=self._version)

    def GetAnalyzerInfo(self, request: Any, context: Any) -> pb.AnalyzerInfo:
        info = pb.AnalyzerInfo(name=self._name, version=self._version, supportsConfig=True)
        schema = pb.PolicyConfigSchema()
        wire.encode_struct({"exempt": exemptions.SCHEMA}, schema.properties)
        for rule in self._rules.values():
            policy = info.policies.add(
                name=rule.name,
                description=rule.description,
                enforcementLevel=pb.ADVISORY if rule.advisory else pb.MANDATORY,
                policy_type=pb.POLICY_TYPE_STACK if rule.on_stack else pb.POLICY_TYPE_RESOURCE,
                configSchema=schema,
                remediation_steps=rule.remedy,
                tags=[rule.service],
                url=rule.source,
            )
            if rule.settings:
                wire.encode_struct(dict(rule.settings), policy.configSchema.properties)
        return info

    def Configure(self, request: pb.ConfigureAnalyzerRequest, context: Any) -> Empty:
        levels = {number: name.lower() for name, number in pb.EnforcementLevel.items()}
        config = {
            name: {**wire.decode_struct(entry.properties), "enforcementLevel": levels[entry.enforcementLevel]}
            for name, entry in request.policyConfig.items()
        }
        self._analysis = Analysis(self._rules.values(), config)
        return Empty()

    def ConfigureStack(self, request: Any, context: Any) -> pb.AnalyzerStackConfigureResponse:
        return pb.AnalyzerStackConfigureResponse()

    def Handshake(self, request: Any, context: Any) -> pb.AnalyzerHandshakeResponse:
        return pb.AnalyzerHandshakeResponse()

    def Cancel(self, request: Any, context: Any) -> Empty:
        return Empty()

    def Analyze(self, request: pb.AnalyzeRequest, context: Any) -> pb.AnalyzeResponse:
        resource = self._seen[request.urn] = self._decode(request)
        return self._respond(self._analysis.check_resource(resource))

    def AnalyzeStack(self, request: pb.AnalyzeStackRequest, context: Any) -> pb.AnalyzeResponse:
        resources = []
        for sent in request.resources:
            # Older engines do not pass imported resources to Analyze.
            resource = self._seen.get(sent.urn) or Resource(sent.type, sent.urn, UNKNOWN, self._provider(sent))
            links = sent.propertyDependencies
            resource.dependencies = {key: urns for key in links if (urns := links[key].urns[:])}
            outputs = sent.properties.fields
            labels = {key: reveal(wire.decode(outputs[key])) for key in ("id", "arn") if key in outputs}
            resource.labels = {key: label for key, label in labels.items() if label and isinstance(label, str)}
            resources.append(resource)
        return self._respond(self._analysis.check_stack(resources))

    def Remediate(self, request: pb.AnalyzeRequest, context: Any) -> pb.RemediateResponse:
        response = pb.RemediateResponse()
        if not self._analysis.remediates:
            return response
        for rule, mended in self._analysis.remediate(self._decode(request)):
            remediation = response.remediations.add(
                policyName=rule.name,
                policyPackName=self._name,
                policyPackVersion=self._version,
                description=rule.description,
            )
            wire.encode_struct(mended.raw, remediation.properties)
        return response

    def _decode(self, request: pb.AnalyzeRequest) -> Resource:
        return Resource(request.type, request.urn, wire.decode_struct(request.properties), self._provider(request))

    def _provider(self, request: pb.AnalyzeRequest | pb.AnalyzerResource) -> Provider:
        if not request.HasField("provider"):
            return NO_PROVIDER
        key = request.provider.SerializeToString(deterministic=True)
        if key not in self._providers:
            fields = request.provider.properties.fields
            settings = {name: wire.decode(fields[name]) for name in Provider.SETTINGS if name in fields}
            self._providers[key] = Provider(request.provider.urn, settings)
        return self._providers[key]

    def _respond(self, violations: Iterable[Violation]) -> pb.AnalyzeResponse:
        response = pb.AnalyzeResponse()
        for violation in violations:
            description = self._rules[violation.policy].description
            response.diagnostics.add(
                policyName=violation.policy,
                policyPackName=self._name,
                policyPackVersion=self._version,
                description=description,
                message=f"{description}\n{violation.message}",
                enforcementLevel=pb.MANDATORY if violation.blocks else pb.ADVISORY,
                urn=violation.urn,
            )
        return response


def run(servicer: Servicer) -> None:
    # Otherwise one input some 30 levels deep, as in a Kubernetes CRD, fails to parse and fails the deployment.
    SetAllowOversizeProtos(True)
    server = grpc.server(ThreadPoolExecutor(4), options=[("grpc.max_receive_message_length", MAX_MESSAGE_BYTES)])
    analyzer_pb2_grpc.add_AnalyzerServicer_to_server(servicer, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    print(port, flush=True)
    try:
        server.wait_for_termination()
    except KeyboardInterrupt:
        server.stop(0)
