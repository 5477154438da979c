"""Measures how long edits take to reach the recovery data, while the editor shows a project's first level.

Usage: recovery_delay.py PROGRAM PROJECT. The project must need no images, and is left as it is.
"""

import json
import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from editor_process import Editor, markers_in, virtual_screen

SECONDS = 20


def measure(editor: Editor, copies: Path) -> list[float]:
    edits: list[float] = []
    writes: dict[Path, float] = {}
    chance = random.Random(1)
    next_edit = time.monotonic()
    last_edit = next_edit + SECONDS
    while (now := time.monotonic()) < last_edit + 10:
        if next_edit <= now < last_edit:
            edits.append(now)
            editor.edit()
            next_edit = now + chance.uniform(0.1, 0.4)
        # Each write is kept under a second name, and read later so as not to disturb the editor.
        for data in editor.recovery_files():
            if not writes or not data.samefile(next(reversed(writes))):
                copy = copies / f"{len(writes)}.vxp"
                os.link(data, copy)
                writes[copy] = time.monotonic()
        time.sleep(0.005)
    held = {moment: markers_in(copy)[0] - 1 for copy, moment in writes.items()}
    return [min(moment for moment, count in held.items() if count > index) - made for index, made in enumerate(edits)]


def main() -> None:
    project = json.loads(Path(sys.argv[2]).read_bytes())
    level = project["levels"][0]
    placed = [instance | {"locked": True} for instance in level.get("instances", []) if "object" in instance]
    level["instances"] = [*placed, {"name": "edited"}]
    with tempfile.TemporaryDirectory() as folder, virtual_screen("1280x800") as screen:
        home = Path(folder).resolve()
        file = home / "level.vxp"
        file.write_text(json.dumps(project))
        with Editor(Path(sys.argv[1]), file, home, screen) as editor:
            editor.focus(file.name)
            editor.select_the_marker()
            delays = measure(editor, home)
            megabytes = editor.recovery_files()[0].stat().st_size / 1e6
    print(f"{len(delays)} edits, {megabytes:.1f} MB a write: "
          f"median {statistics.median(delays):.2f} s, worst {max(delays):.2f} s")


if __name__ == "__main__":
    main()
