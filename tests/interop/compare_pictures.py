"""Compares other programs' pictures with ours, in patches of 6 x 6 pixels over a grey background.

Usage: compare_pictures.py OURS.png THEIRS.png...
"""

import os
import sys
from pathlib import Path
from typing import Any

import numpy
from PIL import Image

# Of 255, over the patches that either picture covers. A glTF material mirrors 4% of the light, which adds up to 9.
MEAN_LIMIT = 10
# The share of those in which a channel may differ by more than this. They are plants, which each program lights and
# sorts in its own way.
FAR_OFF, FAR_OFF_LIMIT = 32, float(os.environ.get("FAR_OFF_LIMIT", 0.035))


def patches(name: str) -> Any:
    picture = Image.open(name).convert("RGBA")
    shown = Image.alpha_composite(Image.new("RGBA", picture.size, (128, 128, 128, 255)), picture)
    shown.putalpha(picture.getchannel("A"))
    return numpy.dstack([numpy.asarray(channel.reduce(6), float) for channel in shown.split()])


def agrees(ours: Any, name: str) -> bool:
    theirs = patches(name)
    difference = numpy.abs(ours - theirs)[ours[..., 3] + theirs[..., 3] > 0][:, :3]
    mean, far_off = difference.mean(), (difference.max(1) > FAR_OFF).mean()
    print(f"{Path(name).name}: off by {mean:.1f} on average (at most {MEAN_LIMIT}); {far_off:.2%} far off (at most {FAR_OFF_LIMIT:.1%})")
    return bool(mean <= MEAN_LIMIT and far_off <= FAR_OFF_LIMIT)


reference = patches(sys.argv[1])
sys.exit(0 if all([agrees(reference, name) for name in sys.argv[2:]]) else 1)
