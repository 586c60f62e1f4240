"""A new project: a copy of one of those in projects/."""

import os
from pathlib import Path

from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, read_text, write_text

PROJECTS = Path(__file__).with_name("projects")


def shipped_projects() -> list[str]:
    return sorted(folder.name for folder in PROJECTS.iterdir() if (folder / "main.rules").is_file())


def create_project(folder: PathLike, name: str) -> list[Path]:
    """Write a shipped project's files into a folder, or none of them if one is there already."""
    if name not in (known := shipped_projects()):
        raise RewriteError(f"no shipped project is called {name!r}; choose one of: {', '.join(known)}")
    sources = sorted(file for file in (PROJECTS / name).rglob("*") if file.is_file())
    copies = {Path(folder, source.relative_to(PROJECTS / name)): source for source in sources}
    for target in copies:
        if os.path.lexists(target):
            raise RewriteError("this exists already, so nothing was written; name another folder", Place(str(target)))
    for parent in sorted({target.parent for target in copies}):
        try:
            parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            message = f"cannot make this folder ({error.strerror}); name another"
            raise RewriteError(message, Place(str(parent))) from None
    try:
        for target, source in copies.items():
            write_text(target, read_text(source))
    except RewriteError:
        for target in filter(os.path.lexists, copies):
            target.unlink()
        raise
    return list(copies)
