"""Follows the tutorial as a reader with no key does: saves its files, runs its commands, reads its output."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from support.commands import environment

pytest.importorskip("agents")

ROOT = Path(__file__).parents[2]
ADDRESS = "http://127.0.0.1:8765/v1"


def blocks(page):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(r"^```(\w+)\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


# The first block installs what is installed already, and the third is for a second terminal.
_, AGENT, (_, SERVE), EXPORT, *STEPS = blocks("docs/tutorial.md")


class Reader:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        self.exports, self.printed, self.exit_codes = "", "", []

    def follow(self, *steps):
        for language, block in steps:
            if language == "sh":
                self.run(block)
            elif language == "text":
                assert block in self.printed, self.printed
            elif language == "diff":
                agent = self.folder / "shop.py"
                agent.write_text(agent.read_text().replace(block.removeprefix("-"), ""))
            else:
                path = self.folder / re.match(r"# (\S+)\n", block)[1]
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(block, encoding="utf-8")

    def run(self, commands):
        if commands.startswith("export "):
            self.exports += commands.replace(ADDRESS, self.address)
            return
        assert self.address in self.exports
        result = subprocess.run(
            ["sh", "-ec", self.exports + commands],
            cwd=self.folder,
            env=environment(PATH=f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )
        self.printed = result.stdout
        self.exit_codes.append(result.returncode)


@pytest.fixture
def reader(tmp_path):
    """One who has saved the agent and started the scripted model, on a free port."""
    _, script, port = shlex.split(SERVE)
    assert f":{port}/" in ADDRESS
    command = [sys.executable, script.replace("CLONE", str(ROOT)), "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as model:
        try:
            reader = Reader(tmp_path, model.stdout.readline().split()[-1])
            reader.follow(AGENT, EXPORT)
            yield reader
        finally:
            model.terminate()


def test_the_gate_catches_the_broken_agent_and_the_workflow_passes_the_mended_one(reader):
    reader.follow(*STEPS)
    assert reader.exit_codes == [0, 0, 0, 0, 1]
    assert (reader.folder / "report.html").exists()

    workflow = yaml.safe_load((reader.folder / ".github/workflows/agent.yml").read_text())
    reader.follow(AGENT, ("sh", workflow["jobs"]["gate"]["steps"][-1]["run"]))
    assert reader.exit_codes[-1] == 0, reader.printed


def test_the_example_in_the_readme_passes_on_the_same_agent(reader):
    steps = [
        (language, block)
        for language, block in blocks("README.md")
        if language == "yaml" or block.startswith("pytest ")
    ]
    reader.follow(*steps)
    assert (reader.exit_codes, "1 passed" in reader.printed) == ([0], True), reader.printed
