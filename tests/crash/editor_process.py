"""The real editor on a screen of its own, worked from outside. Each edit adds one marker to the first level."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

PATIENCE = 300  # Seconds until a wait counts as a hang.
OFFER_TITLE = "Recover Unsaved Work"


@dataclass
class Screen:
    name: str
    process_id: int


@contextmanager
def virtual_screen(size: str) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout is not None
            yield Screen(f":{int(server.stdout.readline())}", server.pid)
        finally:
            server.terminate()


def markers_in(file: Path) -> list[int]:
    """For each level. It fails on a file that is not whole."""
    levels = json.loads(file.read_bytes())["levels"]
    return [sum("object" not in instance for instance in level["instances"]) for level in levels]


def is_asleep(process_id: int) -> bool:
    """No thread of it runs, waits for a core or waits for the disk."""
    try:
        return all(
            (thread / "stat").read_text().rpartition(")")[2].split()[0] == "S"
            for thread in Path(f"/proc/{process_id}/task").iterdir()
        )
    except (OSError, IndexError):  # A thread has just ended.
        return False


class Editor:
    def __init__(self, program: Path, file: Path, home: Path, screen: Screen, **variables: str) -> None:
        self.file = file
        self.screen = screen
        self.recovery = home / "data/voxchisel/voxchisel/recovery"
        self.environment = os.environ | variables | {
            "DISPLAY": screen.name,
            "QT_QPA_PLATFORM": "xcb",
            "XDG_CONFIG_HOME": str(home / "config"),
            "XDG_DATA_HOME": str(home / "data"),
        }
        self.process = subprocess.Popen([program, file], env=self.environment)

    def __enter__(self) -> "Editor":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def wait_for(self, what: str, condition: Callable[[], object], pause: float = 0.02) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self.process.poll() is None, f"the editor ended by itself, with status {self.process.returncode}"
            assert time.monotonic() < deadline, f"gave up waiting for {what}"
            time.sleep(pause)

    def window(self, title: str) -> str:
        """The id of a window whose title starts with this pattern. Empty when there is none."""
        command = ["xdotool", "search", "--onlyvisible", "--limit", "1", "--name", f"^{title}"]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout.strip()

    def focus(self, title: str) -> None:
        self.wait_for(f"the window {title}", lambda: self.window(title))
        subprocess.run(["xdotool", "windowfocus", "--sync", self.window(title)], env=self.environment, check=True)
        self.wait_for("the editor to rest", self.is_idle)

    def wait_for_title(self, modified: bool) -> None:
        title = self.file.name + (r"\*" if modified else " ")
        self.wait_for(f"the title {title}", lambda: self.window(title))

    def start_pressing(self, *keys: str) -> "subprocess.Popen[bytes]":
        return subprocess.Popen(["xdotool", "key", "--delay", "0", *keys], env=self.environment)

    def press(self, *keys: str) -> None:
        assert self.start_pressing(*keys).wait() == 0

    def select_the_marker(self) -> None:
        self.press("a", "ctrl+a")

    def edit(self) -> None:
        self.press("ctrl+d")

    def recovery_files(self) -> list[Path]:
        return list(self.recovery.glob("*/project.vxp"))

    def half_written_recovery(self) -> list[Path]:
        return list(self.recovery.glob("*/.voxchisel-*.tmp"))

    def is_idle(self) -> bool:
        return is_asleep(self.screen.process_id) and is_asleep(self.process.pid)
