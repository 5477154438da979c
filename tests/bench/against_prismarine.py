"""Times opening a schematic of 256 x 256 x 255 against prismarine-schematic, and against a tenth of the blocks.

Usage: against_prismarine.py CLI PRISMARINE.js FOLDER
"""

import gzip
import os
import random
import struct
import subprocess
import sys
import time
from pathlib import Path

CLI, PRISMARINE, FOLDER = sys.argv[1], sys.argv[2], Path(sys.argv[3])
NAMES = ["air", "stone", "dirt", "oak_planks", "bricks", "glass", "oak_slab[type=top,waterlogged=false]", "oak_log[axis=x]"]


def named(tag: int, name: str, payload: bytes) -> bytes:
    return struct.pack(">bH", tag, len(name)) + name.encode() + payload


def write_schematic(length: int) -> Path:
    """Runs of 1 to 16 blocks, of which a third are air."""
    chance, size = random.Random(1), 256 * 256 * length
    data = b"".join(bytes([max(chance.randrange(-3, len(NAMES)), 0)]) * chance.randint(1, 16) for _ in range(size // 8))[:size]
    fields = [named(2, name, struct.pack(">h", side)) for name, side in (("Width", 256), ("Height", 256), ("Length", length))]
    fields += [named(3, name, struct.pack(">i", value)) for name, value in (("Version", 2), ("DataVersion", 3465), ("PaletteMax", len(NAMES)))]
    fields.append(named(10, "Palette", b"".join(named(3, f"minecraft:{name}", struct.pack(">i", n)) for n, name in enumerate(NAMES)) + b"\0"))
    fields.append(named(7, "BlockData", struct.pack(">i", size) + data))
    path = FOLDER / f"{length}.schem"
    path.write_bytes(gzip.compress(named(10, "Schematic", b"".join(fields) + b"\0"), 6))
    return path


def ours(path: Path) -> tuple[float, float]:
    """Seconds and megabytes of the whole process, the best of five."""
    times, memory = [], FOLDER / "memory.txt"
    for _ in range(5):
        start = time.perf_counter()
        subprocess.run(["/usr/bin/time", "-f", "%M", "-o", memory, CLI, "info", path], check=True, stdout=subprocess.DEVNULL)
        times.append(time.perf_counter() - start)
    return min(times), int(memory.read_text()) / 1024


os.makedirs(FOLDER, exist_ok=True)
large, small = write_schematic(255), write_schematic(26)  # prismarine-schematic refuses 256³.
theirs = min(float(subprocess.run(["node", PRISMARINE, large, "--time"], check=True, stdout=subprocess.PIPE).stdout) for _ in range(3))
(seconds, megabytes), (tenth_seconds, tenth_megabytes) = ours(large), ours(small)
print(f"256 x 256 x 255: {seconds:.2f} s and {megabytes:.0f} MB; prismarine-schematic {theirs:.2f} s; {theirs / seconds:.1f} times as fast")
print(f"Against 256 x 256 x 26: {seconds / tenth_seconds:.1f} times the time, and {megabytes / tenth_megabytes:.1f} times the memory")
