"""Installs everything into an empty folder, and uses it from there as a desktop would."""

import configparser
import gzip
import os
import shlex
import shutil
import struct
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from command_line import commands, help_of, options_in, run, scratch_folder
from manual import ROOT, broken_links, pages

BUILD = os.environ.get("VOXCHISEL_BUILD", str(ROOT / "build"))


class InstalledFilesTest(unittest.TestCase):
    prefix: Path
    starter: Path

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(prefix="voxchisel installed ")
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name)
        cls.starter = cls.prefix / "share/voxchisel/starter/starter.vxp"
        # One by one, so that the list of what the user has really installed is not replaced.
        for component in ("programs", "editor", "manual", "desktop"):
            run(os.environ.get("CMAKE", "cmake"), "--install", BUILD, "--component", component, "--prefix", cls.prefix)

    def run_installed(self, *command: str | Path) -> str:
        """With no display, and no other programs on the path."""
        kept = {name: value for name, value in os.environ.items() if name.endswith("SAN_OPTIONS")}
        return run(*command, environment={**kept, "PATH": str(self.prefix / "bin"), "LC_ALL": "C.UTF-8"})

    def entry(self, path: str) -> configparser.SectionProxy:
        parser = configparser.ConfigParser(interpolation=None)
        parser.read_string((self.prefix / "share" / path).read_text(encoding="utf-8"))
        return parser[parser.sections()[0]]

    def extensions_by_type(self) -> dict[str, str]:
        types = ElementTree.parse(self.prefix / "share/mime/packages/voxchisel.xml").getroot()
        return {each.attrib["type"]: glob.attrib["pattern"][1:] for each in types for glob in each.findall("{*}glob")}

    def manual_page(self, program: str) -> str:
        return gzip.decompress((self.prefix / f"share/man/man1/{program}.1.gz").read_bytes()).decode().replace("\\-", "-")

    def test_the_starter_project_exports_through_the_helper(self) -> None:
        target = scratch_folder(self) / "well.stl"
        self.run_installed("voxchisel-cli", "convert", self.starter, target, "--only", "well")
        self.assertGreater(target.stat().st_size, 1000)
        self.assertIn('"warnings":[]', self.run_installed("voxchisel-cli", "info", self.starter, "--json").replace(" ", ""))

    def test_the_desktop_entry_opens_our_types(self) -> None:
        entry = self.entry("applications/voxchisel.desktop")
        self.assertEqual(set(entry["MimeType"].strip(";").split(";")), set(self.extensions_by_type()))
        self.assertGreater(set(self.extensions_by_type().values()), {".vxp", ".vox", ".qb", ".gox", ".schem"})
        self.assertIn("voxchisel", self.run_installed(*shlex.split(entry["Exec"].replace("%f", "--version"))))
        self.assertTrue((self.prefix / f"share/icons/hicolor/scalable/apps/{entry['Icon']}.svg").exists())

    def test_the_thumbnailer_draws_each_type(self) -> None:
        entry = self.entry("thumbnailers/voxchisel.thumbnailer")
        self.assertEqual(set(entry["MimeType"].strip(";").split(";")), set(self.extensions_by_type()))
        for extension in self.extensions_by_type().values():
            folder = scratch_folder(self)
            # File managers may give the picture no extension.
            values = {"%i": str(folder / f"a model{extension}"), "%o": str(folder / "picture"), "%s": "48"}
            stored = sorted((ROOT / "tests/fuzz/seeds").glob(f"[ce]*/*{extension}"))
            if stored:
                shutil.copy(stored[0], values["%i"])
            else:
                self.run_installed("voxchisel-cli", "convert", self.starter, values["%i"], "--only", "well")
            self.run_installed(*(values.get(word, word) for word in shlex.split(entry["Exec"])))
            self.assertEqual(struct.unpack(">x3s12xII", (folder / "picture").read_bytes()[:24]), (b"PNG", 48, 48))

    def test_the_manual_is_whole(self) -> None:
        manual = self.prefix / "share/doc/voxchisel"
        self.assertEqual([page.name for page in pages(manual)], [page.name for page in pages()])
        self.assertEqual(broken_links(manual), [])

    def test_the_manual_pages_have_every_option(self) -> None:
        sections = dict(part.split("\n", 1) for part in self.manual_page("voxchisel-cli").split("\n.SS ")[1:])
        self.assertEqual(list(sections), commands())
        helps = {command: help_of(command) for command in commands()}
        sections["editor"], helps["editor"] = self.manual_page("voxchisel"), self.run_installed("voxchisel", "--help")
        for name, section in sections.items():
            self.assertIn("--help", options_in(helps[name]))
            for option in options_in(helps[name]):
                self.assertRegex(section, rf"\n\.TP\n\.B (-\w, ?)?{option}\b.*\n[^.]")


if __name__ == "__main__":
    unittest.main()
