"""Runs each example of voxchisel-cli in the manual and in --help. Those of one page share a folder, in order."""

import re
import shlex
import signal
import subprocess
import unittest
from dataclasses import dataclass, field
from pathlib import Path

from command_line import CLI, commands, help_of, options_in, run, scratch_folder
from manual import ROOT, code_blocks, pages, text_of
from sample_inputs import assets_named, make_input

EXAMPLE = re.compile(r"^[ \t]*(?:\$ )?(?:(?:\S*/)?voxchisel-cli|\./run cli) (.*)", re.MULTILINE)
FILE_NAME = re.compile(r".+\.(vxp|vxmap|png|json|gpl|pal|hex)")
# Which of a command's positional arguments it writes.
OUTPUT_PLACE = {"convert": 1, "render": 1, "pack": 0}
# Flags that follow an example's own, so that it ends soon.
SMALLER = {"render": ["--size", "16", "--samples", "1", "--frames", "2"]}


@dataclass
class Example:
    arguments: list[str] = field(default_factory=list)
    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    assets: list[tuple[str, str]] = field(default_factory=list)


def example_lines(text: str) -> list[str]:
    return EXAMPLE.findall(text.replace("\\\n", " "))


def parse(line: str) -> Example:
    """Paths from the root or the home folder become relative, and a * matches two files."""
    words = [re.sub(r"^[~/]+", "", word) for word in shlex.split(line, comments=True)]
    example = Example(words[:1])
    takes_value = options_in(help_of(words[0])) if words[0] in commands() else {}
    place = 0
    for before, word in zip(words, words[1:]):
        matches = [word.replace("*", name) for name in ("one", "two")] if "*" in word else [word]
        example.arguments += matches
        if before == "--out":
            example.outputs += matches
        elif takes_value.get(before):
            example.assets += assets_named(before, word)
            example.inputs += matches if FILE_NAME.fullmatch(word) else []
        elif words[0] == "run" and place == 0 and not word.startswith("-"):
            example.inputs += matches if word.endswith(".lua") else []
            place += 1
        elif not word.startswith("-"):
            (example.outputs if OUTPUT_PLACE.get(words[0]) == place else example.inputs).extend(matches)
            place += 1
    return example


def run_until_watching(arguments: list[str], folder: Path) -> None:
    with subprocess.Popen([CLI, *arguments], cwd=folder, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL) as process:
        assert process.stderr is not None
        heard = b""
        while b"Watching" not in heard and (line := process.stderr.readline()):
            heard += line
        process.send_signal(signal.SIGTERM)
        if process.wait() != 0 or b"error:" in heard:
            raise AssertionError(f"{arguments} failed: {heard.decode()}")


def has_content(path: Path) -> bool:
    return any(path.iterdir()) if path.is_dir() else path.exists() and path.stat().st_size > 0


class DocumentedCommandsTest(unittest.TestCase):
    def run_examples(self, lines: list[str]) -> None:
        folder = scratch_folder(self) / "examples/may/leave"
        folder.mkdir(parents=True)
        examples = [parse(line) for line in lines]
        assets = [asset for example in examples for asset in example.assets]
        for example in examples:
            for path in example.inputs + example.outputs:
                self.assertTrue((folder / path).resolve().is_relative_to(folder.parents[2].resolve()), path)
            for path in example.inputs:
                make_input(folder / path, assets)
            if "--watch" in example.arguments:
                run_until_watching(example.arguments, folder)
            else:
                run(CLI, *example.arguments, *SMALLER.get(example.arguments[0], []), folder=folder)
            for path in example.outputs:
                self.assertTrue(has_content(folder / path), f"{example.arguments} did not write {path}")

    def test_the_examples_of_the_manual_work(self) -> None:
        shown = set()
        for page in pages():
            lines = example_lines("".join(code_blocks(page, "sh", "bash", "console", "")))
            shown |= {line.split()[0] for line in lines}
            with self.subTest(page.name):
                self.run_examples(lines)
        self.assertEqual(set(commands()) - shown, set(), "the manual has no example of these commands")

    def test_the_examples_of_the_help_work(self) -> None:
        for name in ["", *commands()]:
            with self.subTest(name):
                lines = example_lines(help_of(*name.split()).partition("\nExample")[2])
                self.assertTrue(lines)
                self.run_examples(lines)

    def test_the_scripts_of_the_manual_run(self) -> None:
        folder = scratch_folder(self)
        scripts = code_blocks(ROOT / "docs/scripts.md", "lua")
        self.assertGreater(len(scripts), 3)
        for script in scripts:
            (folder / "example.lua").write_text(script)
            make_input(folder / "well.vox", [])
            dabs = ["--at", "0,0,0"] if '"brush"' in script else []
            said = run(CLI, "run", "example.lua", "well.vox", "--out", "out.vxp", *dabs, folder=folder)
            self.assertNotIn("Nothing was changed", said)

    def test_a_wrong_example_fails(self) -> None:
        with self.assertRaisesRegex(AssertionError, "status 2"):
            self.run_examples(example_lines("./run cli convert castle.vox castle.glb --waterproof"))

    def test_the_page_of_flags_is_current_and_whole(self) -> None:
        page = text_of(ROOT / "docs/flags.md")
        self.assertEqual(page, run(CLI, "flag-reference"), "run: voxchisel-cli flag-reference > docs/flags.md")
        for command in commands():
            self.assertEqual(set(options_in(help_of(command))) - set(re.findall(r"--[\w-]+", page)), set())


if __name__ == "__main__":
    unittest.main()
