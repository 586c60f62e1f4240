"""A neural model's files: where they are, what its labels mean, and what tells it from another."""

import contextlib
import json
import re
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from rewrite import package
from rewrite.errors import Place, RewriteError, missing_extra

LIBRARIES = ("torch", "transformers", "tokenizers")
SETTINGS = ["*.json", "*.txt", "*.model"]
WEIGHTS = ("model*.safetensors", "pytorch_model*.bin")
"""In order of preference. No file of code is fetched."""
LABELS = {
    **dict.fromkeys(("entailment", "entailed", "entails"), "entailment"),
    **dict.fromkeys(("neutral", "notentailment", "nonentailment", "notentailed"), "neutral"),
    **dict.fromkeys(("contradiction", "contradicts", "contradictory"), "contradiction"),
}


def releases() -> list[str]:
    """Of the libraries that run the model, which an install has only with the extra."""
    try:
        return [version(name) for name in LIBRARIES]
    except PackageNotFoundError:
        raise missing_extra("a neural model", "neural") from None


def locate(name: str) -> Path:
    """The folder of that name, or that of the Hugging Face model, which is fetched on first use."""
    if not (folder := Path(name).expanduser()).is_dir():
        return _fetch(name)
    if not _weights(folder):
        message = "there are no weights here; give a folder with config.json, a tokenizer and model.safetensors"
        raise RewriteError(message, Place(name))
    return folder.resolve()


def read_labels(folder: Path) -> list[str]:
    """Ours, in the order of the model's outputs, which differs from one model to the next."""
    place = Place(str(folder / "config.json"))
    try:
        theirs = json.loads((folder / "config.json").read_bytes()).get("id2label", {})
        names = [str(theirs[str(number)]) for number in range(len(theirs))]
    except (OSError, ValueError, LookupError, AttributeError, TypeError) as error:
        raise damaged(folder, error) from None
    labels = [LABELS.get(re.sub(r"[\W_]+", "", name).lower(), "") for name in names]
    if "" in labels or "entailment" not in labels or not 1 < len(set(labels)) == len(labels):
        cause = f"the labels of this model ({', '.join(names[:5]) or 'none'}) are not those of entailment"
        remedy = "use one whose id2label has entailment, neutral and contradiction, or entailment and not_entailment"
        raise RewriteError(f"{cause}; {remedy}", place)
    return labels


def identity(folder: Path) -> str:
    """A hash of the weights, the settings and the tokenizer, wherever they are kept."""
    try:
        return package.digest(folder, [*_weights(folder), *(path for kind in SETTINGS for path in folder.glob(kind))])
    except OSError as error:
        raise damaged(folder, error) from None


def damaged(folder: Path, error: Exception) -> RewriteError:
    remedy = "use a sequence classifier that needs no code of its own, or delete the folder if it is in the cache"
    return RewriteError(f"cannot load this neural model ({_cause(error)}); {remedy}", Place(str(folder)))


def _weights(folder: Path) -> list[Path]:
    return next((found for kind in WEIGHTS if (found := list(folder.glob(kind)))), [])


def _fetch(name: str) -> Path:
    """A model that is in the cache is not looked up again, so it stays the same, and needs no network."""
    from huggingface_hub import snapshot_download

    with contextlib.suppress(OSError, ValueError):
        if _weights(folder := Path(snapshot_download(name, allow_patterns=SETTINGS, local_files_only=True))):
            return folder
    try:
        folder = Path(snapshot_download(name, allow_patterns=SETTINGS))
        read_labels(folder)  # Before the weights, which are large.
        for kind in WEIGHTS:
            if _weights(folder := Path(snapshot_download(name, allow_patterns=kind))):
                return folder
        cause = "it has no weights for PyTorch"
    except RewriteError:
        raise
    except Exception as error:  # The errors of the hub's HTTP client share no base with its own.
        cause = _cause(error)
    remedy = "check the name and the network, or give --neural-model a folder"
    raise RewriteError(f"{name!r} is no folder, and cannot be fetched from Hugging Face ({cause}); {remedy}")


def _cause(error: Exception) -> str:
    return str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
