import io
import json
import shutil
import subprocess
import sys
import tarfile

from policies import all_rules
from tools import ROOT, cloud_mock
from tools.sandbox import Sandbox

from . import example, fails, succeeds


def working_copy(folder):
    """The project as someone would have it on disk, private files included."""
    shutil.copytree(ROOT, folder, ignore=shutil.ignore_patterns("venv", ".git", ".tools", ".*_cache", ".hypothesis"))
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", folder / "venv"], check=True)
    next(folder.glob("venv/lib/*/site-packages")).joinpath("dev.pth").write_text("\n".join(sys.path))
    for private in (".env", "prod.export.json", "dev.1.backup.json", "examples/fixed/Pulumi.dev.yaml"):
        (folder / private).write_text("private")
    return folder


def test_publish_enable_and_enforce(tmp_path):
    checkout = working_copy(tmp_path / "checkout")
    config = tmp_path / "config.json"
    config.write_text(json.dumps({"null-in-list": {"exempt": [{"urn": "*::app", "reason": "imported"}]}}))
    with cloud_mock.running() as cloud:
        sandbox = Sandbox(tmp_path / "sandbox", backend=cloud.url)
        sandbox.environment["PULUMI_ACCESS_TOKEN"] = "pul-test"
        del sandbox.environment["PYTHONPATH"]
        succeeds(sandbox.pulumi("policy", "publish", "acme", "--cwd", checkout))
        succeeds(sandbox.pulumi("policy", "enable", "acme/aws-preflight", "0.1.0", "--config", config))
        sandbox.write(example("broken"))
        output = fails(sandbox.pulumi("preview", "--stack", "acme/shop/dev"))
    assert "egress[0].toPort" in output and "targetFailovers[0]" not in output
    assert list(sandbox.folder.glob("home/policies/acme/*/venv/lib/*/site-packages/pulumi"))
    assert {policy["name"] for policy in cloud.published["policies"]} == {rule.name for rule in all_rules()}
    with tarfile.open(fileobj=io.BytesIO(cloud.upload)) as upload:
        files = [member for member in upload if member.isfile()]
        assert [file.name for file in files if upload.extractfile(file).read() == b"private"] == []
        assert [file.name for file in files if "/venv/" in file.name or file.name.endswith(".pyc")] == []
    assert len(cloud.upload) < 3_000_000
