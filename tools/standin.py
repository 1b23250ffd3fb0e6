"""An offline stand-in for a provider plugin. It logs each call, and copies only the behaviour that tests rely on.

As `aws` it adds `__defaults` in Check, and creates a security group before it refuses its rules, as the real one does.
As `packaged` it is a component in another process, like awsx, whose child takes the component's `child` input.
"""

from __future__ import annotations

import json
import os
import sys
import zlib
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import grpc
import pulumi
import pulumi.provider
from google.protobuf.empty_pb2 import Empty
from google.protobuf.json_format import MessageToDict
from pulumi.runtime.proto import plugin_pb2, provider_pb2_grpc
from pulumi.runtime.proto import provider_pb2 as pb

UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9"


def record(call: str, urn: str, properties: Any) -> None:
    entry = {"call": call, "name": urn.split("::")[-1], "inputs": MessageToDict(properties)}
    with open(os.environ["STANDIN_LOG"], "a", encoding="utf-8") as log:
        log.write(json.dumps(entry) + "\n")


class Aws(provider_pb2_grpc.ResourceProviderServicer):
    def GetPluginInfo(self, request: Any, context: Any) -> plugin_pb2.PluginInfo:
        return plugin_pb2.PluginInfo(version=sys.argv[2])

    def Configure(self, request: Any, context: Any) -> pb.ConfigureResponse:
        return pb.ConfigureResponse(supportsPreview=True)

    def Cancel(self, request: Any, context: Any) -> Empty:
        return Empty()

    def Check(self, request: Any, context: Any) -> pb.CheckResponse:
        record("check", request.urn, request.news)
        request.news["__defaults"] = []
        return pb.CheckResponse(inputs=request.news)

    def Diff(self, request: Any, context: Any) -> pb.DiffResponse:
        return pb.DiffResponse(changes=pb.DiffResponse.DIFF_UNKNOWN)

    def Create(self, request: Any, context: Any) -> pb.CreateResponse:
        name = request.urn.split("::")[-1]
        if not request.preview:
            record("create", request.urn, request.properties)
            inputs = MessageToDict(request.properties)
            for rule in filter(None, inputs.get("ingress", []) + inputs.get("egress", [])):
                if rule["protocol"] == "-1" and (rule["fromPort"] or rule["toPort"]):
                    context.abort(grpc.StatusCode.UNKNOWN, "the ports must both be 0 for all protocols")
        request.properties["arn"] = UNKNOWN if request.preview else f"arn:aws:standin:us-east-1:123456789012:{name}"
        prefix = {"Vpc": "vpc", "SecurityGroup": "sg"}.get(request.urn.split("::")[2].rpartition(":")[2], "id")
        id_ = "" if request.preview else f"{prefix}-{zlib.crc32(name.encode()):017x}"
        return pb.CreateResponse(id=id_, properties=request.properties)

    def Read(self, request: Any, context: Any) -> pb.ReadResponse:
        return pb.ReadResponse(id=request.id, properties=request.properties, inputs=request.inputs)

    def Update(self, request: Any, context: Any) -> pb.UpdateResponse:
        if not request.preview:
            record("update", request.urn, request.news)
        request.news["arn"] = request.olds["arn"]
        return pb.UpdateResponse(properties=request.news)

    def Delete(self, request: Any, context: Any) -> Empty:
        record("delete", request.urn, request.properties)
        return Empty()


class Packaged(pulumi.provider.Provider):
    def construct(self, name: str, resource_type: str, inputs: Any, options: Any = None) -> Any:
        component = pulumi.ComponentResource(resource_type, name, None, options)
        child_options = pulumi.ResourceOptions(parent=component, version=inputs["version"])
        pulumi.CustomResource(inputs["type"], f"{name}-child", inputs["child"], child_options)
        return pulumi.provider.ConstructResult(component.urn, {})


if __name__ == "__main__":
    if sys.argv[1] == "packaged":
        sys.argv[1:] = sys.argv[3:]
        pulumi.provider.main(Packaged("1.0.0"), sys.argv[1:])
    else:
        server = grpc.server(ThreadPoolExecutor(8))
        provider_pb2_grpc.add_ResourceProviderServicer_to_server(Aws(), server)
        port = server.add_insecure_port("127.0.0.1:0")
        server.start()
        print(port, flush=True)
        server.wait_for_termination()
