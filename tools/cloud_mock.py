"""Just enough of the Pulumi Cloud API, on loopback, to publish a pack, enable it, and have the CLI enforce it."""

from __future__ import annotations

import gzip
import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any


class Cloud(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.published: dict[str, Any] = {}
        self.upload = b""
        self.enabled: dict[str, Any] | None = None

    def answer(self, method: str, path: str, body: bytes) -> Any:
        if path == "/upload":
            self.upload = body if method == "PUT" else self.upload
            return self.upload if method == "GET" else {}
        if path == "/api/user":
            return {"githubLogin": "acme", "name": "acme", "organizations": [{"githubLogin": "acme", "name": "acme"}]}
        if method == "POST" and path.endswith("/policypacks"):
            self.published = json.loads(body)
            return {"version": 1, "uploadURI": f"{self.url}/upload"}
        if method == "PATCH" and "/policygroups/" in path:
            self.enabled = json.loads(body)["addPolicyPack"]
        if path.endswith("/export"):
            return {"version": 3, "deployment": {}}
        if method == "GET" and path.startswith("/api/stacks/") and path.count("/") == 5:
            return dict(zip(("orgName", "projectName", "stackName"), path.split("/")[3:], strict=True))
        if method == "POST" and path.endswith(("/preview", "/update")):
            pack = {"name": self.published["name"], "version": 1, "versionTag": self.published["versionTag"]}
            required = (
                [pack | {"packLocation": f"{self.url}/upload", "config": self.enabled.get("config")}]
                if self.enabled
                else []
            )
            return {"updateID": "1", "requiredPolicies": required}
        if path.endswith("/update/1"):
            return {"version": 1, "token": "lease", "tokenExpiration": 2**32}
        return {}


class _Handler(BaseHTTPRequestHandler):
    server: Cloud

    def respond(self) -> None:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        body = gzip.decompress(body) if self.headers.get("Content-Encoding") == "gzip" else body
        answer = self.server.answer(self.command, self.path.partition("?")[0], body)
        data = answer if isinstance(answer, bytes) else json.dumps(answer).encode()
        self.send_response(200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PUT = do_PATCH = respond

    def log_message(self, format: str, *args: Any) -> None:
        pass


@contextmanager
def running() -> Iterator[Cloud]:
    with Cloud() as cloud:
        threading.Thread(target=cloud.serve_forever, daemon=True).start()
        try:
            yield cloud
        finally:
            cloud.shutdown()
