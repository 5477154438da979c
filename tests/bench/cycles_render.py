"""Run by Blender for against_cycles.py: renders one GLB several times with Cycles, and reports the processor time.

Usage: blender --background --python cycles_render.py -- JOB.json
"""

import json
import math
import sys
import time
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Vector

if "bool" not in vars(numpy):  # Blender 3.4's glTF importer uses an alias that Debian's NumPy has dropped.
    setattr(numpy, "bool", bool)


def z_up(point: list[float]) -> Any:
    return Vector((point[0], -point[2], point[1]))


def linear(color: str) -> list[float]:
    levels = [level / 255 for level in bytes.fromhex(color[1:])]
    return [level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4 for level in levels]


def make_matt(material: Any) -> None:
    tree = material.node_tree
    color, matt = tree.nodes["Principled BSDF"].inputs["Base Color"], tree.nodes.new("ShaderNodeBsdfDiffuse")
    matt.inputs["Color"].default_value = color.default_value
    for link in color.links:
        tree.links.new(link.from_socket, matt.inputs["Color"])
    tree.links.new(matt.outputs[0], tree.nodes["Material Output"].inputs["Surface"])


def add_lighting(lighting: dict[str, Any], floor: float) -> None:
    for material in bpy.data.materials:
        material.node_tree.nodes["Principled BSDF"].inputs["Emission Strength"].default_value *= lighting["glow"]
    sun, sky = lighting["sun"], lighting["sky"]
    bpy.ops.object.light_add(type="SUN", rotation=z_up(sun["direction"]).to_track_quat("Z", "Y").to_euler())
    light = bpy.context.object.data
    light.energy, light.color, light.angle = sun["strength"], linear(sun["color"]), math.radians(sun["size"])
    bpy.context.scene.world = bpy.data.worlds.new("even")
    bpy.context.scene.world.color = [level * sky["strength"] for level in linear(sky["color"])]
    bpy.ops.mesh.primitive_plane_add(size=1000, location=(0, 0, floor))
    ground = bpy.data.materials.new("ground")
    ground.use_nodes = True
    ground.node_tree.nodes["Principled BSDF"].inputs["Base Color"].default_value = [*linear(lighting["groundColor"]), 1]
    make_matt(ground)
    bpy.context.object.data.materials.append(ground)


def set_up(job: dict[str, Any]) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.ops.import_scene.gltf(filepath=job["mesh"])
    scene = bpy.context.scene
    floor = min((item.matrix_world @ Vector(corner)).z for item in scene.objects if item.type == "MESH" for corner in item.bound_box)
    if job["matt"]:
        for material in bpy.data.materials:
            make_matt(material)
        scene.cycles.max_bounces = scene.cycles.diffuse_bounces = 32
    add_lighting(job["lighting"], floor)
    bpy.ops.object.camera_add(location=z_up(job["eye"]), rotation=z_up(job["toEye"]).to_track_quat("Z", "Y").to_euler())
    scene.camera = bpy.context.object
    scene.camera.data.sensor_fit, scene.camera.data.angle_y = "VERTICAL", math.radians(job["fov"])
    scene.render.resolution_x, scene.render.resolution_y = job["size"]
    scene.render.threads_mode, scene.render.threads = "FIXED", job["threads"]
    scene.render.engine, scene.render.use_persistent_data, scene.render.dither_intensity = "CYCLES", True, 0
    scene.view_settings.view_transform = "Standard"
    scene.cycles.use_denoising, scene.cycles.pixel_filter_type, scene.cycles.transparent_max_bounces = False, "BOX", 64


def render(run: dict[str, Any]) -> float:
    scene = bpy.context.scene
    scene.cycles.samples, scene.cycles.seed, scene.render.filepath = run["samples"], run["seed"], run["file"]
    scene.cycles.use_adaptive_sampling, scene.cycles.adaptive_threshold = run["threshold"] > 0, run["threshold"]
    start = time.process_time()
    bpy.ops.render.render(write_still=True)
    return time.process_time() - start


job_file = Path(sys.argv[sys.argv.index("--") + 1])
task = json.loads(job_file.read_text("utf-8"))
set_up(task)
job_file.with_suffix(".times").write_text(json.dumps([render(run) for run in task["runs"]]), "utf-8")
