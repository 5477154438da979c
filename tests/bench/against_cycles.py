"""Compares `voxchisel-cli render` with Blender's Cycles on our GLB of the same scene. See docs/performance.md.

For each scene it prints the processor time that each takes to reach the same error against its own converged picture.
Usage: against_cycles.py CLI FOLDER [--room ROOM.vox --room-yaw DEGREES] [--matt MODEL.vox] [--only SCENE] [--threads N]
The pictures stay in FOLDER. Those of Cycles are made only once, so remove it to measure them again.
"""

import argparse
import json
import math
import resource
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy
from numpy.typing import NDArray
from PIL import Image

HERE = Path(__file__).resolve().parent
STARTER = HERE.parents[1] / "resources/starter/starter.vxp"
SIZE, FOV, CONVERGED = (200, 150), 26, 1024
DAY = {"sun": {"direction": [-0.43, 0.69, 0.57], "color": "#fff3e0", "strength": 3, "size": 3},
       "sky": {"color": "#d0e0ff", "strength": 0.55}, "groundColor": "#a8a49e", "glow": 1}
NIGHT = {"sun": {"direction": [-0.59, 0.64, 0.49], "color": "#96b6ff", "strength": 0.55, "size": 3},
         "sky": {"color": "#6c84dc", "strength": 0.16}, "groundColor": "#686c78", "glow": 16}
# Samples, and the noise threshold of its adaptive sampling. Cycles is credited with the better of the two.
CYCLES_RUNS = ((64, 0.0), (128, 0.03))


@dataclass
class Scene:
    name: str
    source: Path
    lighting: dict[str, Any]
    matt: bool = False
    yaw: float = 35


def pixels(file: Path) -> NDArray[numpy.float64]:
    return numpy.asarray(Image.open(file).convert("RGB"), dtype=numpy.float64) / 255


def error(file: Path, converged: Path) -> float:
    return float(numpy.sqrt(numpy.mean((pixels(file) - pixels(converged)) ** 2)))


def processor_time(*command: object) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([str(word) for word in command], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


class Trial:
    def __init__(self, scene: Scene, cli: Path, folder: Path, threads: int) -> None:
        self.scene, self.cli, self.folder, self.threads = scene, cli, folder / scene.name, threads
        self.project, self.mesh = self.folder / "scene.vxp", self.folder / "scene.glb"
        for target in (self.project, self.mesh, self.folder / "scene.obj"):
            processor_time(cli, "convert", scene.source, target)
        corners = numpy.array([line.split()[1:4] for line in (self.folder / "scene.obj").read_text("utf-8").splitlines()
                               if line.startswith("v ")], dtype=float)
        # From close by, so that little of the picture is empty ground.
        yaw, pitch = math.radians(scene.yaw), math.radians(28)
        self.to_eye = numpy.array([math.sin(yaw) * math.cos(pitch), math.sin(pitch), math.cos(yaw) * math.cos(pitch)])
        low, high = corners.min(0), corners.max(0)
        self.eye = low + (high - low) * [0.5, 0.3, 0.5] + self.to_eye * 1.2 * numpy.linalg.norm(high - low)
        (sy, cy), (sp, cp) = ((math.sin(angle / 2), math.cos(angle / 2)) for angle in (yaw, -pitch))
        content = json.loads(self.project.read_text("utf-8"))
        level = content["levels"][0]
        level["lighting"] = scene.lighting
        level["instances"].append({"name": "trial", "position": self.eye.tolist(), "camera": {"fov": FOV},
                                   "rotation": [cy * sp, sy * cp, -sy * sp, cy * cp]})
        self.project.write_text(json.dumps(content), "utf-8")

    def ours(self, samples: int, seed: int = 0) -> tuple[Path, float]:
        file = self.folder / f"ours-{samples}.png"
        return file, processor_time(self.cli, "render", self.project, file, "--camera", "trial", "--size", "%dx%d" % SIZE, "--tone", "none",
                                    "--no-denoise", "--samples", samples, "--seed", seed, "--threads", self.threads)

    def cycles(self, runs: list[tuple[int, float]]) -> list[tuple[Path, float]]:
        files = [self.folder / f"cycles-{samples}.png" for samples, _ in runs]
        job = self.folder / "job.json"
        if not job.with_suffix(".times").exists():
            job.write_text(json.dumps({
                "mesh": str(self.mesh), "lighting": self.scene.lighting, "matt": self.scene.matt, "eye": self.eye.tolist(),
                "toEye": self.to_eye.tolist(), "fov": FOV, "size": SIZE, "threads": self.threads,
                "runs": [{"samples": samples, "threshold": threshold, "seed": samples, "file": str(file)}
                         for (samples, threshold), file in zip(runs, files)]}), "utf-8")
            processor_time("blender", "--background", "--python-exit-code", 1, "--python", HERE / "cycles_render.py", "--", job)
        return list(zip(files, json.loads(job.with_suffix(".times").read_text("utf-8"))))

    def race(self) -> None:
        # The first run builds the scene, and the time of the second is what any run costs before its samples.
        _, (_, idle), *runs, (their_best, _) = self.cycles([(1, 0), (1, 0), *CYCLES_RUNS, (CONVERGED, 0)])
        our_best, _ = self.ours(CONVERGED, seed=1)
        _, start = self.ours(1)
        ladder = [(error(file, our_best), seconds - start) for file, seconds in map(self.ours, (128, 64, 32, 16, 8))]
        errors, times = numpy.log(numpy.array(ladder)).T
        for (samples, threshold), (file, seconds) in zip(CYCLES_RUNS, runs):
            wanted = error(file, their_best)
            ours = math.exp(numpy.interp(math.log(wanted), errors, times))
            past = "" if ladder[0][0] <= wanted <= ladder[-1][0] else f" (the nearest of our runs, of error {255 * numpy.clip(wanted, ladder[0][0], ladder[-1][0]):.2f})"
            print(f"{self.scene.name:6} Cycles at {samples} samples, threshold {threshold}: error {255 * wanted:.2f} of 255 in {seconds - idle:.2f} s; "
                  f"ours {ours:.2f} s{past}, {(seconds - idle) / ours:.1f} times as fast, after {start:.2f} s to start", flush=True)

    def agree(self) -> None:
        def regions(file: Path) -> NDArray[numpy.float64]:
            shown = pixels(file)
            light = numpy.where(shown <= 0.04045, shown / 12.92, ((shown + 0.055) / 1.055) ** 2.4)
            return numpy.asarray(light.reshape(6, SIZE[1] // 6, 8, SIZE[0] // 8, 3).mean((1, 3)))

        apart = numpy.abs(regions(self.ours(256)[0]) / regions(self.cycles([(256, 0)])[0][0]) - 1)
        print(f"{self.scene.name:6} 8x6 regions differ from Cycles's by {apart.mean():.2%} on average, and {apart.max():.2%} at most, in any channel")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cli", "folder", "--room", "--matt"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--room-yaw", type=float, default=35, help="the side from which the room is open")
    parser.add_argument("--only")
    parser.add_argument("--threads", type=int, default=1)
    given = parser.parse_args()
    scenes = [Scene("day", STARTER, DAY), Scene("night", STARTER, NIGHT)]
    scenes += [Scene("room", given.room, DAY, yaw=given.room_yaw)] if given.room else []
    scenes += [Scene("matt", given.matt, DAY, matt=True)] if given.matt else []
    for scene in scenes:
        if given.only in (None, scene.name):
            trial = Trial(scene, given.cli, given.folder.resolve(), given.threads)
            trial.agree() if scene.matt else trial.race()


if __name__ == "__main__":
    main()
