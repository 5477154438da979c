"""Kills the editor at random moments of edits, saves and recovery writes, and checks what is left on the disk.

Usage: kill_test.py PROGRAM. See docs/testing.md.
"""

import json
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from editor_process import OFFER_TITLE, Editor, markers_in, virtual_screen

KILLS = 50
PROMISE = 2.0  # Seconds.
LEAST_OF_EACH_KIND = 5
BULK = 10_000  # Markers in a second level, so that writing takes a while.
ORIGINAL = json.dumps({
    "format": "voxchisel",
    "version": 1,
    "levels": [
        {"name": "edited", "instances": [{"name": "first"}]},
        {"name": "bulk", "instances": [{"position": [index / 7, 0, index / 3]} for index in range(BULK)]},
    ],
})


def edits_in(file: Path) -> int:
    edited, bulk = markers_in(file)
    assert bulk == BULK, f"{file} has lost a part"
    return edited - 1


class Round:
    """One life of the editor.

    A busy machine can delay anything for any time, so its clock leaves out all the time in which the editor works or
    waits for a core or the disk. What remains is the delay that the editor chooses, and load cannot add to that.
    """

    def __init__(self, editor: Editor, chance: random.Random, wall_clock: bool) -> None:
        self.editor = editor
        self.chance = chance
        self.wall_clock = wall_clock
        self.idle_time = 0.0
        self.edit_times: list[float] = []
        self.edits_at_first_save: int | None = None
        self.saw_recovery = False

    def now(self) -> float:
        return time.monotonic() if self.wall_clock else self.idle_time

    def rest(self, seconds: float) -> None:
        step = 0.01
        end = self.now() + seconds

        def tick() -> bool:
            idle_before = self.editor.is_idle()
            time.sleep(step)
            if idle_before and self.editor.is_idle() and not self.editor.half_written_recovery():
                self.idle_time += step
            return self.now() >= end

        self.editor.wait_for("the editor to rest", tick, pause=0)

    def note_save(self) -> None:
        if self.edits_at_first_save is None:
            self.edits_at_first_save = len(self.edit_times)

    def work(self, seconds: float, share_of_saves: float = 0) -> None:
        """The pauses are shorter than the editor's delay, so one that waited for a lull would write nothing."""
        end = self.now() + seconds
        while True:
            self.editor.edit()
            self.edit_times.append(self.now())
            if self.chance.random() < share_of_saves:
                self.note_save()
                self.editor.press("ctrl+s")
            self.rest(min(self.chance.uniform(0.02, 0.4), max(0, end - self.now())))
            if self.now() >= end:
                return

    def until_late(self) -> None:
        self.work(self.chance.uniform(PROMISE, PROMISE + 0.8))

    def until_any_moment(self) -> None:
        self.work(self.chance.uniform(0, 1.2), share_of_saves=0.4)

    def until_saving(self) -> None:
        self.work(self.chance.uniform(0, 0.7))
        file = self.editor.file
        old = file.stat().st_ino
        self.note_save()
        with self.editor.start_pressing("ctrl+s"):
            self.editor.wait_for("a save", lambda: len(os.listdir(file.parent)) > 1 or file.stat().st_ino != old, 1e-4)
            time.sleep(self.chance.uniform(0, 0.002))
            self.editor.kill()

    def until_writing_recovery(self) -> None:
        self.work(0)
        self.editor.wait_for("recovery data", self.editor.recovery_files)
        self.saw_recovery = True
        data = self.editor.recovery_files()[0]
        self.rest(0.05)
        old = data.stat().st_ino
        self.editor.edit()
        self.edit_times.append(self.now())
        self.editor.wait_for("a write", lambda: self.editor.half_written_recovery() or data.stat().st_ino != old, 1e-4)
        time.sleep(self.chance.uniform(0, 0.002))

    def kill_and_check(self, tally: Counter[str]) -> None:
        due = sum(self.now() - moment >= PROMISE for moment in self.edit_times)
        self.editor.kill()
        assert self.editor.process.returncode == -9, f"the editor had ended with {self.editor.process.returncode}"
        saved = edits_in(self.editor.file)
        assert saved == 0 or (self.edits_at_first_save is not None and saved >= self.edits_at_first_save), (
            f"the file holds {saved} edits, which nobody saved"
        )
        kept = max([saved, *map(edits_in, self.editor.recovery_files())])
        assert due <= kept <= len(self.edit_times), f"of {len(self.edit_times)} edits {due} were due, {kept} are kept"
        assert kept > 0 or not self.saw_recovery, "a write has destroyed the recovery data before it"
        tally["in all"] += 1
        tally["with edits due"] += due > 0
        tally["inside a save"] += len(os.listdir(self.editor.file.parent)) > 1
        tally["inside a recovery write"] += bool(self.editor.half_written_recovery())


def save_and_wait(editor: Editor) -> None:
    editor.wait_for_title(modified=True)
    editor.press("ctrl+s")
    editor.wait_for_title(modified=False)
    assert os.listdir(editor.file.parent) == [editor.file.name], "a save has left litter beside the file"


def carry_on(editor: Editor, recoverable: int | None, littered: bool) -> None:
    """Recovers and saves what the last kill left, and goes back to the original project."""
    if recoverable is not None:
        editor.focus(OFFER_TITLE)
        editor.press("Return")
        editor.wait_for_title(modified=True)
    editor.focus(editor.file.name)
    if recoverable is not None:
        save_and_wait(editor)
        assert edits_in(editor.file) == recoverable, "what was recovered is not what was kept"
        editor.press("ctrl+z")
        save_and_wait(editor)
    editor.select_the_marker()
    if littered and recoverable is None:
        editor.edit()
        save_and_wait(editor)
        editor.press("ctrl+z")
        save_and_wait(editor)
        editor.select_the_marker()
    assert edits_in(editor.file) == 0
    editor.wait_for("old recovery data to go", lambda: not editor.recovery_files())
    editor.wait_for("the editor to rest", editor.is_idle)


def main() -> None:
    seed = int(os.environ.get("VOXCHISEL_TEST_SEED", "1"))
    wall_clock = os.environ.get("VOXCHISEL_KILL_CLOCK") == "wall"
    endings = [Round.until_late, Round.until_saving, Round.until_any_moment, Round.until_writing_recovery]
    kinds = ["with edits due", "inside a save", "inside a recovery write"]
    tally: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as folder, virtual_screen("1024x700") as screen:
        home = Path(folder).resolve()
        file = home / "work/town.vxp"
        file.parent.mkdir()
        recoverable = None
        # A busy machine can make a kill come too late for the write that it aims at. Then there are more rounds.
        while tally["in all"] < KILLS or min(tally[kind] for kind in kinds) < LEAST_OF_EACH_KIND:
            number = tally["in all"]
            assert number < 4 * KILLS, f"too few kills were of each kind: {dict(tally)}"
            ending = endings[number % len(endings)]
            print(f"Seed {seed}, kill {number + 1}: {ending.__name__}", flush=True)
            file.write_text(ORIGINAL)
            littered = len(os.listdir(file.parent)) > 1
            with Editor(Path(sys.argv[1]), file, home, screen, VOXCHISEL_RENDERER="cpu") as editor:
                carry_on(editor, recoverable, littered)
                life = Round(editor, random.Random(f"{seed} {number}"), wall_clock)
                ending(life)
                life.kill_and_check(tally)
            recoverable = max(map(edits_in, editor.recovery_files()), default=None)
    print("Kills:", ", ".join(f"{count} {kind}" for kind, count in tally.items()))


if __name__ == "__main__":
    main()
