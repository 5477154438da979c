"""Run by Blender: imports each mesh, checks its size, and renders it twice with Cycles.

MESH.blender.png has an even light that nothing blocks, which shows the surface colours. MESH.blender.lit.png has a sun.
Usage: blender --background --python blender_render.py -- INFO.json CAMERA.json MESH...
"""

import json
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Vector

if "bool" not in vars(numpy):  # Blender 3.4's glTF importer uses an alias that Debian's NumPy has dropped.
    setattr(numpy, "bool", bool)


def z_up(point: list[float]) -> Any:
    return Vector((point[0], -point[2], point[1]))


def load(mesh: Path, cells: list[int], time: float) -> list[Any]:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    {".obj": bpy.ops.wm.obj_import, ".fbx": bpy.ops.import_scene.fbx, ".glb": bpy.ops.import_scene.gltf}[mesh.suffix](filepath=str(mesh))
    frame, within = divmod(time * bpy.context.scene.render.fps, 1)
    bpy.context.scene.frame_set(int(frame), subframe=within)
    bpy.context.view_layer.update()
    items = [item for item in bpy.context.scene.objects if item.type == "MESH"]
    if time > 0:  # The boxes around turned parts say little about the size.
        print(f"Blender: {mesh.name} has {len(bpy.data.actions)} actions")
        return items
    points = numpy.array([item.matrix_world @ Vector(corner) for item in items for corner in item.bound_box])
    size = numpy.ptp(points, axis=0)[[0, 2, 1]] * 16
    print(f"Blender: {mesh.name} is {size.round(2).tolist()} cells; we say {cells}")
    if numpy.abs(size - cells).max() > 1.01:
        raise ValueError("the size differs")
    return items


def render(mesh: Path, items: list[Any], view: dict[str, Any]) -> None:
    scene = bpy.context.scene
    to_eye, (width, height) = z_up(view["toEye"]), view["size"]
    bpy.ops.object.camera_add(location=z_up(view["target"]) + to_eye * 6 * view["halfHeight"], rotation=to_eye.to_track_quat("Z", "Y").to_euler())
    scene.camera = bpy.context.object
    scene.camera.data.type, scene.camera.data.ortho_scale = "ORTHO", 2 * view["halfHeight"] * width / height
    scene.world = bpy.data.worlds.new("even")
    scene.view_settings.view_transform = "Standard"
    scene.render.engine, scene.cycles.samples, scene.cycles.use_denoising = "CYCLES", 8, False
    scene.cycles.transparent_max_bounces, scene.cycles.filter_width = 64, 1
    scene.render.resolution_x, scene.render.resolution_y, scene.render.film_transparent = width, height, True
    bpy.ops.object.light_add(type="SUN", rotation=z_up([-0.3, 0.8, 0.5]).to_track_quat("Z", "Y").to_euler())
    for ending, lit in (("png", False), ("lit.png", True)):
        for item in items:
            item.visible_shadow = item.visible_diffuse = item.visible_glossy = lit
        bpy.context.object.data.energy, scene.world.color = (2, [0.5] * 3) if lit else (0, [1] * 3)
        scene.render.filepath = f"{mesh}.blender.{ending}"
        bpy.ops.render.render(write_still=True)


info, camera, *meshes = map(Path, sys.argv[sys.argv.index("--") + 1 :])
shot = json.loads(camera.read_text("utf-8"))
for path in meshes:
    render(path, load(path, json.loads(info.read_text("utf-8"))["size"], shot["time"]), shot)
