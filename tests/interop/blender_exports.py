"""Run by Blender: makes a rigged figure and a prop with cut-outs, exports them in each format, and checks our voxels.

Usage: blender --background --python blender_exports.py -- CLI FOLDER
"""

import itertools
import math
import struct
import subprocess
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy

if "bool" not in vars(numpy):  # Blender 3.4's glTF exporter uses an alias that Debian's NumPy has dropped.
    setattr(numpy, "bool", bool)

Point = tuple[int, ...]
Voxels = dict[Point, Point]  # From a position, with Z up, to a colour.
WOOD, SKY, LEAF = (139, 90, 43), (60, 120, 220), (40, 160, 60)
cli, folder = map(Path, sys.argv[sys.argv.index("--") + 1 :])


def material(color: Point) -> Any:
    made = bpy.data.materials.new("paint")
    made.use_nodes = True
    made.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = [((level / 255 + 0.055) / 1.055) ** 2.4 for level in color] + [1]
    return made


def cells(low: Point, high: Point, color: Point) -> Voxels:
    return dict.fromkeys(itertools.product(*map(range, low, high)), color)


def box(low: Point, high: Point, color: Point) -> Any:
    bpy.ops.mesh.primitive_cube_add(size=1, location=numpy.add(low, high) / 32, scale=numpy.subtract(high, low) / 16)
    bpy.ops.object.transform_apply()
    made = bpy.context.object
    made.data.materials.append(material(color))
    made.data.color_attributes.new("paint", "BYTE_COLOR", "CORNER").data.foreach_set("color_srgb", [level / 255 for level in (*color, 255)] * 24)
    made.data.color_attributes.active_color_index = 0
    return made


def figure() -> Voxels:
    """Under a rig that is turned and scaled as Mixamo's are."""
    body, arm = box((0, 0, 0), (6, 4, 20), WOOD), box((6, 0, 14), (16, 2, 16), SKY)
    bpy.ops.object.armature_add(rotation=(math.pi / 2, 0, 0), enter_editmode=True)
    rig = bpy.context.object
    rig.scale = [0.01] * 3
    bone = rig.data.edit_bones.new("arm")
    bone.head, bone.tail, bone.parent = (50, 87.5, 0), (50, 100, 0), rig.data.edit_bones[0]
    bpy.ops.object.mode_set(mode="OBJECT")
    bpy.context.view_layer.update()
    for part, name in ((body, "Bone"), (arm, "arm")):
        part.vertex_groups.new(name=name).add(range(8), 1, "REPLACE")
        part.modifiers.new("rig", "ARMATURE").object = part.parent = rig
        part.matrix_parent_inverse = rig.matrix_world.inverted()
    return cells((0, 0, 0), (6, 4, 20), WOOD) | cells((6, 0, 14), (16, 2, 16), SKY)


def prop() -> Voxels:
    """A post with a flag whose texture is clear above its diagonal."""
    box((0, 0, 0), (2, 3, 12), WOOD)
    image = bpy.data.images.new("flag", 8, 8, alpha=True)
    image.pixels = [level / 255 for z, x in numpy.ndindex(8, 8) for level in ((*LEAF, 255) if z <= x else (0, 0, 0, 0))]
    image.filepath_raw = str(folder / "flag.png")
    image.save()
    bpy.ops.mesh.primitive_plane_add(size=0.5, location=(6 / 16, 0, 0.5), rotation=(math.pi / 2, 0, 0))
    cloth = material(LEAF)
    cloth.blend_method = "CLIP"
    texture = cloth.node_tree.nodes.new("ShaderNodeTexImage")
    texture.image = bpy.data.images.load(image.filepath_raw)
    for output, socket in (("Color", "Base Color"), ("Alpha", "Alpha")):
        cloth.node_tree.links.new(texture.outputs[output], cloth.node_tree.nodes["Principled BSDF"].inputs[socket])
    bpy.context.object.data.materials.append(cloth)
    return cells((0, 0, 0), (2, 3, 12), WOOD) | {(2 + x, 0, 4 + z): LEAF for z, x in numpy.ndindex(8, 8) if z <= x}


def voxelised(mesh: Path, *flags: str) -> Voxels:
    """Moved so that the low corner is at zero."""
    target = mesh.with_name(mesh.name + ".vox")
    subprocess.run([cli, "convert", mesh, target, *flags], check=True)
    data = target.read_bytes()
    start, palette = data.index(b"XYZI") + 16, data.rindex(b"RGBA") + 8
    return {(x, y, z): tuple(data[palette + 4 * index :][:3]) for x, y, z, index in struct.iter_unpack("4B", data[start:][: 4 * struct.unpack_from("I", data, start - 4)[0]])}


def check(mesh: Path, wanted: Voxels, *flags: str) -> bool:
    found = voxelised(mesh, *flags)
    wrong = [at for at in wanted.keys() & found.keys() if numpy.abs(numpy.subtract(found[at], wanted[at])).max() > 1]
    print(f"Blender: {mesh.name} has {len(found)} voxels of {len(wanted)}; {len(found.keys() ^ wanted.keys())} are misplaced and {len(wrong)} miscoloured")
    return found.keys() == wanted.keys() and not wrong


results = []
for make in (figure, prop):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    voxels, stem = make(), folder / make.__name__
    bpy.ops.export_mesh.ply(filepath=f"{stem}.ply")
    bpy.ops.export_mesh.stl(filepath=f"{stem}.stl")
    for mesh_data in bpy.data.meshes:  # They would multiply the materials' colours.
        for colors in list(mesh_data.color_attributes):
            mesh_data.color_attributes.remove(colors)
    bpy.ops.wm.obj_export(filepath=f"{stem}.obj")
    bpy.ops.export_scene.gltf(filepath=f"{stem}.glb")
    bpy.ops.export_scene.gltf(filepath=f"{stem}.gltf", export_format="GLTF_SEPARATE")
    bpy.ops.export_scene.fbx(filepath=f"{stem}.fbx")
    bpy.ops.export_scene.fbx(filepath=f"{stem}.z-up.fbx", axis_up="Z", axis_forward="Y", path_mode="COPY", embed_textures=True)
    results += [check(Path(f"{stem}.{kind}"), voxels) for kind in ("obj", "glb", "gltf", "fbx", "z-up.fbx")]
    # These two hold no texture, and do not say which axis is up.
    plain = voxels | (cells((2, 0, 4), (10, 1, 12), (255, 255, 255)) if make is prop else {})
    results += [check(Path(f"{stem}.ply"), plain, "--input-up", "z"), check(Path(f"{stem}.stl"), dict.fromkeys(plain, (255, 255, 255)), "--input-up", "z")]
if not all(results):
    raise ValueError("some differ")
