"""Makes up the files that an example reads, from nothing but their names."""

import json
import shutil
from pathlib import Path

from command_line import CLI, STARTER, run
from manual import ROOT, code_blocks

ASSET_OPTIONS = {
    "--profile": "profiles",
    "--palette": "palettes",
    "--level": "levels",
    "--only": "objects",
    "--items": "definitions",
    "--on": "definitions",
    "--strata": "definitions",
    "--water": "definitions",
}


def assets_named(option: str, value: str) -> list[tuple[str, str]]:
    """The table and the name of each asset in a value such as "grass,dirt:3" or "object:pine"."""
    assets = []
    for item in value.split(",") if option in ASSET_OPTIONS else []:
        first, _, rest = item.partition(":")
        if first in ("level", "object", "definition", "shape", "palette"):
            assets.append((first + "s", rest.partition(":")[0]))
        else:
            assets.append((ASSET_OPTIONS[option], first))
    return assets


def make_project(path: Path, assets: list[tuple[str, str]]) -> None:
    """The starter project, with a copy of its first such asset under each name that it lacks."""
    shutil.copytree(STARTER.parent / "art", path.parent / "art", dirs_exist_ok=True)
    project = json.loads(STARTER.read_bytes())
    for table, name in assets:
        if all(asset["name"] != name for asset in project[table]):
            project[table].append({**project[table][0], "name": name})
    path.write_text(json.dumps(project))


def documented_mapping() -> str:
    return next(code for code in code_blocks(ROOT / "docs/import-export.md", "json") if "voxchisel-mapping" in code)


def make_input(path: Path, assets: list[tuple[str, str]]) -> None:
    """Leaves a file that is there. A name with no extension is a folder of models."""
    if path.exists():
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.suffix:
        make_input(path / "well.vox", assets)
    elif path.suffix == ".vxp":
        make_project(path, assets)
    elif path.suffix == ".vxmap":
        path.write_text(documented_mapping())
    elif path.suffix == ".lua":
        path.write_text(code_blocks(ROOT / "docs/scripts.md", "lua")[0])
    elif path.suffix == ".png":
        shutil.copy(STARTER.parent / "art/stone.png", path)
    else:
        is_palette = path.suffix in (".gpl", ".pal", ".hex")
        run(CLI, "convert", STARTER, path, *([] if is_palette else ["--only", "well"]))
