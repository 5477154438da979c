"""Run by Blender: imports each mesh, checks its size, and renders it beside the file.

Usage: blender --background --python blender_render.py -- INFO.json MESH...
"""

import json
import sys
from pathlib import Path

import bpy
import numpy
from mathutils import Vector

if "bool" not in vars(numpy):  # Blender 3.4's glTF importer uses an alias that Debian's NumPy has dropped.
    setattr(numpy, "bool", bool)


def render(mesh: Path, cells: list[int]) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    (bpy.ops.wm.obj_import if mesh.suffix == ".obj" else bpy.ops.import_scene.gltf)(filepath=str(mesh))
    scene = bpy.context.scene
    bpy.context.view_layer.update()
    points = numpy.array([item.matrix_world @ Vector(corner) for item in scene.objects if item.type == "MESH" for corner in item.bound_box])
    low, high = points.min(0), points.max(0)
    size = (high - low)[[0, 2, 1]] * 16  # Blender's Z is up.
    print(f"Blender: {mesh.name} is {size.round(2).tolist()} cells; we say {cells}")
    if numpy.abs(size - cells).max() > 1.01:
        raise ValueError("the size differs")

    for material in bpy.data.materials:
        for node in material.node_tree.nodes:
            if node.type == "TEX_IMAGE":
                node.interpolation = "Closest"
    toward_eye = Vector((0.51, -0.72, 0.47))  # The angles of our thumbnails.
    reach = float(numpy.linalg.norm(high - low))
    bpy.ops.object.camera_add(location=Vector((low + high) / 2) + toward_eye * reach, rotation=toward_eye.to_track_quat("Z", "Y").to_euler())
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", 1.15 * reach
    scene.world = bpy.data.worlds.new("white")
    scene.world.color = (1, 1, 1)
    scene.view_settings.view_transform = "Standard"
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 8, False
    scene.cycles.transparent_max_bounces = 64
    scene.render.resolution_x, scene.render.resolution_y = 600, 400
    scene.render.filepath = f"{mesh}.blender.png"
    bpy.ops.render.render(write_still=True)


info, *meshes = sys.argv[sys.argv.index("--") + 1 :]
for name in meshes:
    render(Path(name), json.loads(Path(info).read_text("utf-8"))["size"])
