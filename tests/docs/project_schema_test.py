"""Our files fit docs/project.schema.json, and it describes every field that we write."""

import json
import shutil
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from command_line import CLI, STARTER, run, scratch_folder
from manual import ROOT, code_blocks, pages
from sample_inputs import documented_mapping, make_input

SCHEMA = json.loads((ROOT / "docs/project.schema.json").read_bytes())
FROZEN = ROOT / "tests/frozen/v1"
PARTS = ROOT / "tests/frozen/v2/parts.vxp"
# Users choose the names within objects of these names.
FREE_FORM = ("properties", "parameters", "voxMaterial", "voxAttributes")


def errors_in(project: Any) -> list[str]:
    return [f"{list(error.path)}: {error.message[:200]}" for error in Draft202012Validator(SCHEMA).iter_errors(project)]


def fields_in(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield name
            yield from () if name in FREE_FORM and isinstance(inner, dict) else fields_in(inner)
    elif isinstance(value, list):
        for item in value:
            yield from fields_in(item)


def fields_described(schema: Any) -> Iterator[str]:
    if isinstance(schema, dict):
        for keyword, inner in schema.items():
            yield from inner if keyword == "properties" else ()
            yield from fields_described(list(inner.values()) if keyword == "properties" else inner)
    elif isinstance(schema, list):
        for item in schema:
            yield from fields_described(item)


def with_every_choice(project: Any) -> Any:
    """The frozen project, with the fields that neither it nor the starter project has."""
    project["settings"]["blendDensity"] = 8
    swatch = {"color": "#ffffff", "emissionPower": 2, "refraction": 2, "cloud": 0.5}
    project["palettes"][0]["colors"].append(swatch | {"voxIndex": 9, "voxMaterial": {"_type": "_media"}})
    lighting: dict[str, object] = {"sky": {"image": "art/flat.png", "turn": 9}, "groundColor": "#101010", "background": "color", "backgroundColor": "#202020"}
    film = {"tone": "filmic", "glow": 2, "haze": 0.5, "exposure": 1, "bloom": 1, "bevel": 0.1, "outline": 0.1, "everyCell": True}
    project["levels"][0]["lighting"] = {**lighting, **film}
    project["levels"][0]["instances"].append({"camera": {"fov": 30, "aperture": 0.5, "focus": 4}})
    faces = project["profiles"][0]["faces"]
    faces.update({side: faces["top"] for side in ("bottom", "right", "left", "forward", "back")})
    rule: dict[str, float] = {"lowest": 1, "highest": 9, "heightFade": 2, "flattest": 5, "steepest": 60}
    rule |= {"slopeFade": 4, "coverage": 0.5, "noiseSize": 3, "jitter": 1}
    project["profiles"].append({"name": "blend", "layers": [{"profile": "dirt"}, {"profile": "dirt", "rule": rule}]})
    project["export"] |= {"mesh": "palette", "watertight": True, "scale": 2, "thumbnailSize": 64, "pivot": "corner"}
    project["export"] |= {"chunkSize": 8, "alphaGroups": True, "collision": True, "pickBoxes": True}
    project["export"] |= {"engine": "godot", "bakedLight": "all", "lightmap": True, "lightmapSize": 512}
    return project


def write_fresh_files(folder: Path) -> list[Path]:
    shutil.copytree(FROZEN / "art", folder / "art")
    (folder / "chosen.vxp").write_text(json.dumps(with_every_choice(json.loads((FROZEN / "project.vxp").read_bytes()))))
    (folder / "game.vxmap").write_text(documented_mapping())
    make_input(folder / "well.qb", [])
    make_input(folder / "well.obj", [])
    for arguments in (
        ["import", "chosen.vxp", "well.qb", "--mapping", "game.vxmap", "--as", "blocks", "--pivot", "center"],
        ["import", "meshed.vxp", "well.obj"],
        ["export", "chosen.vxp", "--out", "out", "--size", "8"],
        ["terrain", str(STARTER), "--out", "grown.vxp", "--level", "hills", "--size", "8x8x8", "--surface", "slabs"],
        ["scatter", "grown.vxp", "--level", "hills", "--items", "poppies,bush"],
        ["convert", str(STARTER), "out/cove.json", "--only", "cove"],
        ["convert", str(PARTS), "parts.vxp"],
        ["convert", str(PARTS.with_name("recovered.vxp")), "recovered.vxp"],
        ["convert", str(PARTS), "out/parts.json"],
        ["convert", str(PARTS.with_name("level.vxp")), "level.vxp"],
        ["convert", str(PARTS.with_name("level.vxp")), "out/level.json"],
    ):
        run(CLI, *arguments, folder=folder)
    return [*folder.glob("*.vxp"), *folder.glob("out/[!.]*.json")]


class ProjectSchemaTest(unittest.TestCase):
    def test_it_is_a_schema(self) -> None:
        Draft202012Validator.check_schema(SCHEMA)

    def test_stored_files_fit(self) -> None:
        for path in (STARTER, PARTS, FROZEN / "project.vxp", FROZEN / "saved.vxp", FROZEN / "export/meadow.json"):
            with self.subTest(path.name):
                self.assertEqual(errors_in(json.loads(path.read_bytes())), [])

    def test_fresh_files_fit_and_have_just_its_fields(self) -> None:
        written: set[str] = set()
        for path in write_fresh_files(scratch_folder(self)):
            project = json.loads(path.read_bytes())
            written.update(fields_in(project))
            with self.subTest(path.name):
                self.assertEqual(errors_in(project), [])
        # The frozen project has a field of this name everywhere, to show that unknown ones are kept.
        self.assertEqual(written - {"future"}, set(fields_described(SCHEMA)))

    def test_the_examples_of_the_manual_fit(self) -> None:
        folder = scratch_folder(self)
        whole = 0
        for page, code in ((page, code) for page in pages() for code in code_blocks(page, "json")):
            with self.subTest(page.name):
                is_excerpt = code.lstrip().startswith('"')
                example = json.loads('{"format": "voxchisel", "version": 1, ' + code + "}" if is_excerpt else code)
                if example.get("format") == "voxchisel":
                    self.assertEqual(errors_in(example), [])
                if example.get("format") == "voxchisel" and not is_excerpt:
                    (folder / "example.vxp").write_text(code, encoding="utf-8")
                    self.assertGreater(json.loads(run(CLI, "info", folder / "example.vxp", "--json"))["voxels"], 0)
                    whole += 1
        self.assertGreater(whole, 0)

    def test_bad_files_do_not_fit(self) -> None:
        good = (FROZEN / "project.vxp").read_text(encoding="utf-8")
        for right, wrong in (
            ('"version": 1', '"version": 3'),
            ('"resolution": 4', '"resolution": 5'),
            ('"#4f7a3a"', '"green"'),
            ('"opacity": 0.5', '"opacity": 2'),
            ('"name": "fern", ', ""),
            ('"turn": 1', '"turn": 4'),
            ('"position": [1, 2, 1]', '"position": [1, 2]'),
            ("59, -1]", "59, -2]"),
        ):
            with self.subTest(wrong):
                self.assertEqual(len(errors_in(json.loads(good.replace(right, wrong)))), 1)


if __name__ == "__main__":
    unittest.main()
