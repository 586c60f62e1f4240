"""A pipeline's files, read without spaCy or thinc, which take longer to import than a verdict takes."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from srsly.msgpack import unpackb

Floats = NDArray[np.float32]
Layer = dict[str, Any]
"""A layer's parameters by name, and its `seed` if it hashes."""
Network = dict[str, list[Layer]]
"""The layers of each kind, outermost first, and otherwise in the order in which they run."""


def unpacked(path: Path) -> Any:
    return unpackb(path.read_bytes(), raw=False)


def network(component: Path) -> Network:
    saved = unpacked(component / "model")
    layers: Network = {}
    for node, settings, parameters in zip(saved["nodes"], saved["attrs"], saved["params"], strict=True):
        seed = {"seed": unpackb(settings["seed"])} if "seed" in settings else {}
        layers.setdefault(node["name"], []).append(parameters | seed)
    return layers
