"""Holds the includes, and the folders and examples of docs/architecture.md, against the source."""

import re
import unittest
from collections import defaultdict
from collections.abc import Iterator
from graphlib import TopologicalSorter
from pathlib import Path

from manual import ROOT, code_blocks, text_of

PAGE = ROOT / "docs/architecture.md"
# What each part may include besides itself.
MAY_USE: dict[str, list[str]] = {
    "core": [],
    "importers": ["core"],
    "exporters": ["core"],
    "views": ["core"],
    "app/files": ["core", "importers", "exporters"],
    "app/cli": ["core", "importers", "exporters", "app/files"],
    "app/library": ["core", "importers", "exporters", "app/files"],
    "app/assimp": ["core", "importers", "exporters", "app/files"],
    "app/gui": ["core", "importers", "exporters", "app/files", "views"],
}


def sources(part: str) -> Iterator[Path]:
    return (path for path in (ROOT / part).rglob("*") if path.suffix in (".h", ".cpp"))


def includes(path: Path) -> list[str]:
    found = re.findall(r'^#include "([^"]+)"', text_of(path), re.MULTILINE)
    return [name for name in found if name != "voxchisel/voxchisel.h"]


class IncludesTest(unittest.TestCase):
    def test_each_part_includes_only_those_below_it(self) -> None:
        for part, others in MAY_USE.items():
            allowed = tuple(f"{name}/" for name in (part, *others))
            for path in sources(part):
                self.assertEqual([name for name in includes(path) if not name.startswith(allowed)], [], path)

    def test_only_the_window_includes_qt(self) -> None:
        for part in MAY_USE.keys() - {"views", "app/gui"}:
            self.assertEqual([path for path in sources(part) if "#include <Q" in text_of(path)], [])

    def test_no_folders_include_each_other_in_a_circle(self) -> None:
        used: dict[Path, set[Path]] = defaultdict(set)
        for path in (path for part in MAY_USE for path in sources(part)):
            used[path.parent] |= {(ROOT / name).parent for name in includes(path)} - {path.parent}
        self.assertGreater(len(list(TopologicalSorter(used).static_order())), len(MAY_USE))

    def test_the_page_names_only_paths_that_exist(self) -> None:
        paths = re.findall(r"`((?:app|core|views|importers|exporters|resources|tests)/[a-z_/.]+)`", text_of(PAGE))
        self.assertGreater(len(paths), 20)
        self.assertEqual([path for path in paths if not (ROOT / path).exists()], [])

    def test_its_examples_are_in_the_files_that_they_name(self) -> None:
        examples = [part for code in code_blocks(PAGE, "cpp") for part in code.split("// In ")[1:]]
        self.assertGreater(len(examples), 5)
        for example in examples:
            name, _, code = example.partition("\n")
            self.assertIn("".join(code.split()), "".join(text_of(ROOT / name).split()), name)


if __name__ == "__main__":
    unittest.main()
