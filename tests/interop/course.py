"""Gives a copy of the starter project a level to play, a village whose atlas is packed anew, or a camera.

Usage: course.py add|change|camera PROJECT

The course runs toward -z: the spawn, flowers, a stair, a trigger and a wall. A second lane ends at a barrel.
"""

import json
import sys
from pathlib import Path
from typing import Any


def filled(origin: list[int], size: list[int], definition: str) -> dict[str, Any]:
    return {"origin": origin, "size": size, "blocks": [{"definition": definition}], "runs": [size[0] * size[1] * size[2], 1]}


COURSE = {
    "name": "course",
    "grid": {
        "regions": [
            filled([0, 0, 0], [6, 1, 20], "grass"),
            filled([0, 1, 14], [6, 1, 2], "poppies"),
            filled([0, 1, 11], [6, 1, 1], "stone stairs"),
            filled([0, 1, 0], [6, 1, 11], "stone"),
            filled([0, 2, 2], [6, 3, 1], "brick"),
        ]
    },
    "instances": [
        {"name": "spawn", "position": [1.5, 1, 18.5]},
        {
            "name": 'the "gate" $col_wheel é',
            "position": [1.5, 3, 7],
            "markerKind": "trigger",
            "volume": {"form": "box", "size": [2, 2, 1]},
            "properties": {"event": 'open "it"\\'},
        },
        {"object": "barrel", "position": [4.5, 2, 7]},
        {"name": "lamp", "position": [3, 4, 4], "light": {"kind": "point", "color": "#ffc080", "strength": 8}},
    ],
}

path = Path(sys.argv[2])
project = json.loads(path.read_text())
if sys.argv[1] == "add":
    project["levels"].append(COURSE)
elif sys.argv[1] == "camera":
    view = {"name": "view", "position": [9, 13.5, 14], "rotation": [-0.3293, 0.2749, 0.1007, 0.8977], "camera": {"fov": 38}}
    project["levels"][0]["instances"].append(view)
else:
    village = project["levels"][0]
    village["instances"] = [each for each in village["instances"] if each.get("object") not in ("oak", "cherry tree")]
    for region in village["grid"]["regions"]:
        for block in region["blocks"]:
            if block.get("definition") == "path":
                block["shape"] = {"cells": [2048, 0, 2048, -1]}
path.write_text(json.dumps(project))
