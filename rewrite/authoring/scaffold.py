"""A new project: a copy of the small one in starter/."""

import os
from pathlib import Path

from rewrite.errors import Place, RewriteError
from rewrite.files import PathLike, read_text, write_text

STARTER = Path(__file__).with_name("starter")


def create_project(folder: PathLike) -> list[Path]:
    """Write the starter's files into a folder, or none of them if one is there already."""
    copies = {Path(folder, source.name): source for source in sorted(STARTER.iterdir())}
    for target in copies:
        if os.path.lexists(target):
            raise RewriteError("this exists already, so nothing was written; name another folder", Place(str(target)))
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RewriteError(f"cannot make this folder ({error.strerror}); name another", Place(str(folder))) from None
    try:
        for target, source in copies.items():
            write_text(target, read_text(source))
    except RewriteError:
        for target in filter(os.path.lexists, copies):
            target.unlink()
        raise
    return list(copies)
