"""The package's own files: where they are, and a hash that tells one build from another."""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent
PREPARED = "prepared"
"""The folder in which a wheel has the library parsed and compiled."""

LIBRARIES = (
    "apted", "google-re2", "lark", "markdown-it-py", "mdit-py-plugins", "nltk", "numpy",
    "pint", "rapidfuzz", "scipy", "selectolax", "spacy", "srsly", "thinc",
)  # fmt: skip
"""Those whose results can reach a verdict. A test makes each new dependency either one of these, or known not to be."""


def shipped(name: str) -> Path:
    """The folder `rules` or `grammar`, which a wheel has inside the package, and a clone beside it."""
    return ROOT / name if (ROOT / name).is_dir() else ROOT.parent / name


@cache
def fingerprint() -> str:
    """Changes with any of the package's code or data, and with the releases of Python and of the libraries.

    Rule files are left to the program that includes them, so that an edit to one compiles only that one.
    """
    from importlib.metadata import distributions

    rules, grammar = shipped("rules"), shipped("grammar")
    apart = rules, grammar, ROOT / PREPARED
    own = (path for part in ROOT.iterdir() if part not in apart for path in (part, *part.rglob("*")))
    releases = [next((found.version for found in distributions(name=name)), None) for name in LIBRARIES]
    parts = digest(ROOT, own), digest(grammar, grammar.rglob("*")), sys.version_info[:2], releases
    return hashlib.sha256(repr(parts).encode()).hexdigest()


@cache
def compiler_fingerprint() -> str:
    """Changes with the code that reads and compiles rules, and not with the rest of the package."""
    folders = (path for name in ("engine", "language") for path in (ROOT / name).rglob("*"))
    own = digest(ROOT, [*folders, ROOT / "errors.py", ROOT / "store.py", ROOT / "analysis/vectors.py"])
    return own + digest(shipped("grammar"), [shipped("grammar") / "rules.lark"])


def digest(folder: Path, paths: Iterable[Path]) -> str:
    """A hash of the names and contents of some files below a folder, the same on every system.

    Line ends do not count, nor do hidden files and Python's bytecode.
    """
    total = hashlib.sha256()
    for parts, path in sorted((path.relative_to(folder).parts, path) for path in paths):
        if path.is_file() and not any(part.startswith(".") or part == "__pycache__" for part in parts):
            data = path.read_bytes()
            if b"\0" not in data:
                data = data.replace(b"\r\n", b"\n")
            total.update(ascii((parts, len(data))).encode())
            total.update(data)
    return total.hexdigest()
