"""Runs the voxchisel-cli that was built, and reads its help."""

import os
import re
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path

from manual import ROOT

CLI = os.environ.get("VOXCHISEL_CLI", str(ROOT / "build/bin/voxchisel-cli"))
STARTER = ROOT / "resources/starter/starter.vxp"


def run(*command: str | Path, folder: Path | None = None, environment: dict[str, str] | None = None) -> str:
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, encoding="utf-8", check=False)
    if done.returncode != 0:
        raise AssertionError(f"{' '.join(map(str, command))} ended with status {done.returncode}:\n{done.stderr}")
    return done.stdout


@cache
def help_of(*command: str) -> str:
    return run(CLI, *command, "--help")


def commands() -> list[str]:
    listed = help_of().partition("\nCommands:\n")[2].partition("\n\n")[0]
    return re.findall(r"^  (\S+)", listed, re.MULTILINE)


def options_in(help_text: str) -> dict[str, bool]:
    """For each long option, whether it takes a value."""
    found = re.findall(r"^  (?:-\w, ?)?(--[\w-]+)( \S)?", help_text, re.MULTILINE)
    return {name: bool(value) for name, value in found}


def scratch_folder(test: unittest.TestCase) -> Path:
    folder = tempfile.TemporaryDirectory(prefix="voxchisel-")
    test.addCleanup(folder.cleanup)
    return Path(folder.name)
