"""Measures the pack, the guards and the state tool.

python -m tools.bench [pack] [preview] [state]
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from typing import Any

import grpc
from google.protobuf.empty_pb2 import Empty
from pulumi.runtime.proto import analyzer_pb2 as pb
from pulumi.runtime.proto.analyzer_pb2_grpc import AnalyzerStub

from guards.core import wire
from guards.core.resource import Resource

from . import ROOT, programs
from .sandbox import Sandbox

ROUNDS = 3
EMPTY_PACK = """
from pulumi_policy import PolicyPack, ResourceValidationPolicy as R, StackValidationPolicy as S
PolicyPack("empty", [R("r", "r", lambda *_: None), S("s", "s", lambda *_: None)])
"""
LARGE_PROGRAM = """
import pulumi_aws as aws
for n in range(200):
    tags = {"Team": "shop", "Copy": str(n)}
    vpc = aws.ec2.Vpc(f"vpc{n}", cidr_block="10.0.0.0/16", tags=tags)
    aws.ec2.Subnet(f"subnet{n}", vpc_id=vpc.id, cidr_block="10.0.1.0/24", tags=tags)
    web = {"protocol": "tcp", "from_port": 443, "to_port": 443, "cidr_blocks": ["10.0.0.0/8"]}
    aws.ec2.SecurityGroup(f"group{n}", vpc_id=vpc.id, ingress=[web], tags=tags)
    aws.lb.TargetGroup(f"targets{n}", vpc_id=vpc.id, port=80, protocol="HTTP", tags=tags)
    aws.sqs.Queue(f"queue{n}", tags=tags)
"""


def finish(process: subprocess.Popen[Any]) -> float:
    """Waits for the process, and returns its peak memory in MB."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def spawn(*command: str | Path, cwd: Path = ROOT) -> subprocess.Popen[str]:
    return subprocess.Popen([sys.executable, *command], cwd=cwd, stdout=subprocess.PIPE, text=True)


def copies() -> Iterator[tuple[str, Resource]]:
    """The fixed cases over and over, each copy with a provider of its own so that their names do not collide."""
    files = sorted((ROOT / "tests/cases").rglob("*.json"))
    cases = [programs.resources(programs.with_defaults(json.loads(file.read_bytes())["fixed"])) for file in files]
    for number in count():
        yield from ((f"-{number}", resource) for resource in cases[number % len(cases)])


def message(suffix: str, resource: Resource, kind: Any) -> Any:
    provider = pb.AnalyzerProviderResource(urn=f"urn::provider{suffix}")
    provider.properties.update(programs.PROVIDER)
    sent = kind(type=resource.type, urn=resource.urn + suffix, provider=provider)
    wire.encode_struct(resource.raw, sent.properties)
    for key, urns in resource.dependencies.items() if kind is pb.AnalyzerResource else ():
        sent.propertyDependencies[key].urns.extend(urn + suffix for urn in urns)
    return sent


def time_pack(folder: Path, size: int) -> tuple[float, float, float]:
    process = spawn("-u", "-m", "pulumi.policy", "127.0.0.1:0", ".", cwd=folder)
    start = time.perf_counter()
    assert process.stdout
    with grpc.insecure_channel(f"127.0.0.1:{process.stdout.readline().strip()}") as channel:
        pack: Any = AnalyzerStub(channel)
        pack.GetAnalyzerInfo(Empty())
        started = time.perf_counter() - start
        stack = list(islice(copies(), size))
        requests = [message(*entry, pb.AnalyzeRequest) for entry in stack]
        whole = pb.AnalyzeStackRequest(resources=[message(*entry, pb.AnalyzerResource) for entry in stack])
        start = time.perf_counter()
        for request in requests:
            pack.Analyze(request)
        pack.AnalyzeStack(whole)
        each = (time.perf_counter() - start) / size
    process.kill()
    return started, each, finish(process)


def bench_pack(scratch: Path) -> None:
    (scratch / "__main__.py").write_text(EMPTY_PACK)
    for size in (1000, 10_000):
        for name, folder in (("aws-preflight", ROOT), ("empty SDK pack", scratch)):
            started, each, memory = map(min, zip(*(time_pack(folder, size) for _ in range(ROUNDS)), strict=True))
            print(
                f"{name}, {size:,} resources: start-up {started:.2f} s, {each * 1000:.2f} ms each, peak {memory:.0f} MB"
            )


def bench_preview(scratch: Path) -> None:
    sandbox = Sandbox(scratch / "sandbox")
    (scratch / "__main__.py").write_text(EMPTY_PACK)
    (scratch / "PulumiPolicy.yaml").write_text("runtime: python\n")
    variants = {
        "plain": ("", []),
        "with the pack": ("", ["--policy-pack", str(ROOT)]),
        "with an empty SDK pack": ("", ["--policy-pack", str(scratch)]),
        "with the guards": ("import guards\nguards.install()", []),
    }
    best = dict.fromkeys(variants, float("inf"))
    for _ in range(ROUNDS):
        for name, (prelude, options) in variants.items():
            sandbox.write(prelude, LARGE_PROGRAM)
            start = time.perf_counter()
            sandbox.pulumi("preview", *options).check_returncode()
            best[name] = min(best[name], time.perf_counter() - start)
    for name, seconds in best.items():
        print(f"1,000-resource preview {name}: {seconds:.1f} s ({seconds / best['plain'] - 1:+.0%})")
    for statement in ("import guards", "import guards.core.transforms; guards.fixes.all_fixes()"):
        code = f"import pulumi, time; t = time.perf_counter(); {statement}; print(time.perf_counter() - t)"
        print(f"{statement}: {min(float(spawn('-c', code).communicate()[0]) for _ in range(ROUNDS)) * 1000:.1f} ms")


def write_state(file: Path) -> None:
    provider = "urn:pulumi:dev::app::pulumi:providers:aws::default"
    entries: list[Any] = [{"urn": provider, "id": "1", "type": "pulumi:providers:aws", "inputs": programs.PROVIDER}]
    for suffix, resource in islice(copies(), 50_000):
        links = {
            key: [urn + suffix for urn in resource.dependencies.get(key, ()) if "::" in urn] for key in resource.raw
        }
        entry = {"urn": resource.urn + suffix, "custom": True, "id": suffix, "type": resource.type}
        entry |= {
            "inputs": resource.raw,
            "outputs": {**resource.raw, "id": suffix, "arn": suffix, "region": "us-east-1"},
        }
        entries.append({**entry, "provider": f"{provider}::1", "propertyDependencies": links})
    file.write_text(json.dumps({"version": 3, "deployment": {"resources": entries}}, indent=4, default=lambda _: "id"))


def bench_state(scratch: Path) -> None:
    file = scratch / "state.json"
    # In a process of its own, since a child's peak memory starts from its parent's.
    finish(spawn("-c", "import sys, tools.bench as b; b.write_state(b.Path(sys.argv[1]))", file))
    commands = {
        "json.load": ("-c", "import json, sys; json.load(open(sys.argv[1]))"),
        "state check": ("-m", "preflight", "state", "check"),
    }
    for name, command in commands.items():
        runs = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            memory = finish(subprocess.Popen([sys.executable, *command, file], stdout=subprocess.DEVNULL))
            runs.append((time.perf_counter() - start, memory))
        seconds, memory = min(runs)
        print(f"{name}, 50,000 resources ({file.stat().st_size / 1e6:.0f} MB): {seconds:.2f} s, peak {memory:.0f} MB")


if __name__ == "__main__":
    benches: dict[str, Callable[[Path], None]] = {"state": bench_state, "pack": bench_pack, "preview": bench_preview}
    for chosen in sys.argv[1:] or benches:
        with tempfile.TemporaryDirectory() as folder:
            benches[chosen](Path(folder))
