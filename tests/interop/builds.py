"""Has prismarine-schematic read our .schem, and Luanti's server load our mod and place our .mts files.

Usage: builds.py CLI STARTER PRISMARINE.js FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

CLI, STARTER, PRISMARINE = sys.argv[1:4]
FOLDER = Path(sys.argv[4])
# A place, a definition of the starter and its turn. The stairs climb toward -z until they are turned.
BLOCKS = [((0, 0, 0), "stone", 0), ((2, 0, 0), "brick", 0), ((0, 1, 3), "stone stairs", 0), ((1, 2, 1), "stone stairs", 1)]
TRIAL = """
minetest.after(0, function()
    minetest.emerge_area({x = 0, y = 0, z = 0}, {x = 15, y = 15, z = 15}, function()
        local found = {}
        for number, file in ipairs {minetest.get_modpath("starter") .. "/schems/trial.mts", minetest.get_modpath("trial") .. "/game.mts"} do
            local low = {x = 0, y = 5 * number, z = 0}
            minetest.place_schematic(low, file, "0", nil, true)
            found[number] = {}
            for x = 0, 4 do for y = 0, 4 do for z = 0, 4 do
                local node = minetest.get_node({x = x, y = low.y + y, z = z})
                if node.name ~= "air" then
                    found[number][x .. "," .. y .. "," .. 3 - z] = {node.name, minetest.facedir_to_dir(node.param2).x, minetest.registered_nodes[node.name] ~= nil}
                end
            end end end
        end
        found[3] = minetest.registered_nodes["starter:stone_stairs"].node_box.fixed
        found[4] = {}
        for _, name in ipairs(minetest.read_schematic(minetest.get_modpath("trial") .. "/colours.mts", {}).data) do
            if not minetest.registered_nodes[name.name] then found[4][name.name] = true end
        end
        minetest.safe_file_write(minetest.get_worldpath() .. "/found.json", minetest.write_json(found))
        minetest.request_shutdown()
    end)
end)
"""


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=120).stdout


def expect(what: str, found: object, wanted: object) -> None:
    print(f"{what}: {found}")
    if found != wanted:
        sys.exit(f"It should be {wanted}")


def write_project() -> Path:
    shutil.copytree(Path(STARTER).parent, FOLDER)
    project = json.loads(Path(STARTER).read_text())
    for definition in project["definitions"]:
        definition.pop("joining", None)
    regions = [{"origin": at, "size": [1, 1, 1], "blocks": [{"definition": name, "turn": turn}], "runs": [1, 1]} for at, name, turn in BLOCKS]
    project["levels"].append({"name": "trial", "grid": {"regions": regions}})
    path = FOLDER / "starter.vxp"
    path.write_text(json.dumps(project))
    return path


def check_prismarine(project: Path) -> None:
    run(CLI, "convert", project, FOLDER / "trial.schem", "--only", "trial")
    found = json.loads(run("node", PRISMARINE, FOLDER / "trial.schem"))
    wanted = {"0,0,0": "stone", "2,0,0": "bricks", "0,1,3": "stairs north", "1,2,1": "stairs west"}
    expect("prismarine-schematic", {at: name.rpartition("_")[2] for at, name in found.items()}, wanted)


def check_luanti(project: Path) -> None:
    world = FOLDER / "world"
    run(CLI, "convert", project, world / "worldmods/starter/init.lua")
    run(CLI, "convert", project, world / "worldmods/trial/game.mts", "--only", "trial")
    run(CLI, "convert", project, world / "worldmods/trial/colours.mts", "--only", "village")
    (world / "worldmods/trial/init.lua").write_text(TRIAL)
    (world / "world.mt").write_text("gameid = minetest\nbackend = dummy\nplayer_backend = dummy\nauth_backend = files\n")
    (FOLDER / "server.conf").write_text("mg_name = singlenode\nbind_address = 127.0.0.1\nipv6_server = false\nport = 30731\n")
    command = ["/usr/games/minetestserver", "--world", str(world), "--config", str(FOLDER / "server.conf"), "--logfile", str(FOLDER / "server.log")]
    subprocess.run(command, check=True, timeout=120, capture_output=True, env=os.environ | {"HOME": str(FOLDER)})
    own, game, boxes, *unknown = json.loads((world / "found.json").read_text())
    wanted = {",".join(map(str, at)): [f"starter:{name.replace(' ', '_')}", -turn, True] for at, name, turn in BLOCKS}
    expect("Luanti, with our mod", own, wanted)
    kinds = {"0,0,0": "default:stone", "2,0,0": "default:brick", "0,1,3": "stairs:stair", "1,2,1": "stairs:stair"}
    expect("Luanti, with its own nodes", {at: [name.partition("_")[0], *rest] for at, (name, *rest) in game.items()}, {at: [kinds[at], *wanted[at][1:]] for at in kinds})
    expect("The top of the stairs lies north", all(box[2] >= 0 for box in boxes if box[4] == 0.5), True)
    expect("Nodes of the village that the game lacks", [name for names in unknown for name in names or ()], [])


check_prismarine(write_project())
check_luanti(FOLDER / "starter.vxp")
