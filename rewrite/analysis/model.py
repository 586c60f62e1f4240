"""Where a spaCy pipeline's files are. The default one is fetched on first use."""

import hashlib
import importlib.util
import json
import sys
import tempfile
from pathlib import Path

import platformdirs

from rewrite import package
from rewrite.errors import Place, RewriteError

DEFAULT = "en_core_web_md"
VERSION = "3.8.0"
UNUSED = ["senter", "attribute_ruler", "lemmatizer"]
"""The components that are never loaded."""
MAX_WORDS = 20_000
"""How many words a pipeline remembers."""
ABBREVIATIONS = (
    "Capt.", "Cmdr.", "Col.", "Cpl.", "Det.", "Fig.", "Insp.", "Lt.", "Maj.", "No.", "Pres.", "Pvt.", "Sgt.", "Supt.",
    "Vol.", "approx.",
)  # fmt: skip
"""spaCy's tokeniser takes the stop off these, and its parser then ends the sentence there."""

_CHANNEL = "conda-forge"
_SHA256 = "7f17980c348cfb26040533a7f94aa228740375c5645256b1861a52a546f14a6c"
_PATIENCE = 600
"""Seconds that the whole download may take."""
_REMEDY = f"try again, or install {DEFAULT} {VERSION} another way, or give --parser a copy of its folder"


def installed(name: str) -> Path | None:
    """The folder of a pipeline given by path or package name, or None for the default if it is not installed."""
    folders = []
    if name != DEFAULT:
        folders.append(Path(name).expanduser())
    if name.isidentifier() and name not in sys.builtin_module_names and (spec := importlib.util.find_spec(name)):
        folders += map(Path, spec.submodule_search_locations or ())
    for folder in folders:
        # A package keeps its pipeline one level down.
        for config in (*folder.glob("config.cfg"), *sorted(folder.glob("*/config.cfg"))):
            return config.parent
    if name == DEFAULT:
        return None
    raise RewriteError(
        f"there is no spaCy pipeline {name!r}; give --parser an installed pipeline's name, or a folder with config.cfg"
    )


def locate(name: str) -> Path:
    """The folder of a pipeline, after fetching the default one if need be."""
    if folder := installed(name):
        return folder
    folder = platformdirs.user_cache_path("rewrite") / f"{DEFAULT}-{VERSION}"
    if not (folder / "config.cfg").exists():
        _fetch(folder)
    return folder


def identity(name: str) -> str:
    """What tells one pipeline from another, wherever it is kept. Nothing is fetched or loaded."""
    folder = installed(name)
    if folder is None:
        return f"{DEFAULT}-{VERSION}"
    try:
        if name == DEFAULT:
            return f"{DEFAULT}-{json.loads((folder / 'meta.json').read_bytes())['version']}"
        # A pipeline of the user's own can be retrained with no change of version.
        return package.digest(folder, folder.rglob("*"))
    except (OSError, ValueError, KeyError) as error:
        raise damaged(folder, error) from None


def damaged(folder: Path, error: Exception) -> RewriteError:
    """The message for a pipeline whose files cannot be used."""
    cause = str(error).strip().partition("\n")[0]
    return RewriteError(
        f"cannot load this spaCy pipeline ({cause}); install it again, or delete the folder if it is in the cache",
        Place(str(folder)),
    )


def _fetch(folder: Path) -> None:
    """Unpack beside `folder` and rename, so that of two processes one wins and neither sees half a model."""
    import asyncio
    from concurrent.futures import ThreadPoolExecutor

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn

    columns = "{task.description}", BarColumn(), TimeElapsedColumn()
    progress = Progress(*columns, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        # The download has its own thread because the caller's may be running an event loop, as a notebook's is.
        with tempfile.TemporaryDirectory(dir=folder.parent) as draft, progress, ThreadPoolExecutor(1) as thread:
            progress.add_task(f"Fetching the English parser {DEFAULT} (30 MB, once)", total=None)
            _unpack(thread.submit(asyncio.run, _download(Path(draft))).result(), Path(draft, "unpacked"))
            Path(draft, "unpacked/site-packages", DEFAULT, folder.name).rename(folder)
    except OSError as error:
        if not (folder / "config.cfg").exists():
            raise RewriteError(
                f"cannot store the parser model here ({error.strerror}); make the folder writable, set XDG_CACHE_HOME "
                "to one that is, or give --parser a copy of the model",
                Place(str(folder.parent)),
            ) from None


def _unpack(archive: Path, target: Path) -> None:
    """Only the pinned archive is ever opened: a channel may list one hash and serve other bytes."""
    from rattler.package_streaming import extract

    with archive.open("rb") as file:
        found = hashlib.file_digest(file, "sha256").hexdigest()
    if found != _SHA256:
        raise RewriteError(
            f"the download of the parser model {DEFAULT} has the SHA-256 {found}, not {_SHA256}, and was discarded; "
            f"check your proxy or mirror and {_REMEDY}"
        )
    extract(archive, target)


async def _download(target: Path) -> Path:
    import asyncio

    import rattler
    from rattler.package_streaming import download_to_path

    try:
        async with asyncio.timeout(_PATIENCE):
            gateway = rattler.Gateway(cache_dir=target / "index")
            wanted = [f"spacy-model-{DEFAULT} =={VERSION}"]
            found = await gateway.query([_CHANNEL], ["noarch"], wanted, recursive=False)
            sha256 = bytes.fromhex(_SHA256)
            if not (pinned := [record for records in found for record in records if record.sha256 == sha256]):
                raise LookupError("it lists no archive with the right SHA-256")
            archive = target / ("model.conda" if pinned[0].url.endswith(".conda") else "model.tar.bz2")
            await download_to_path(rattler.Client(), pinned[0].url, archive)
            return archive
    except Exception as error:  # rattler's errors have no common base.
        cause = str(error).partition("\n")[0] or type(error).__name__
        raise RewriteError(
            f"cannot fetch the parser model {DEFAULT} from conda-forge ({cause}); connect to the network and {_REMEDY}"
        ) from None
