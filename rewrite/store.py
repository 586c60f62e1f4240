"""Values kept on disk from one process to the next.

A store can only save time: whatever goes wrong with it, the values are computed as if it were not there.
"""

import contextlib
import hashlib
import marshal
import os
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from rewrite import package

MAX_BYTES = 256 << 20
"""Room for the parses of about 150,000 texts of a sentence or two. Past it, the oldest quarter goes."""
MAX_COMPILED_BYTES = 64 << 20
PATIENCE = 2.0
"""Seconds to wait for another process that is writing."""

SCHEMA = "CREATE TABLE IF NOT EXISTS {0} (key BLOB UNIQUE, entry BLOB)"
USED_BYTES = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
EVICT = "DELETE FROM {0} WHERE rowid <= (SELECT (3 * min(rowid) + max(rowid)) / 4 FROM {0})"
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)

_Item = TypeVar("_Item", str, tuple[str, str])

_REMEMBERED = 2_000
_in_memory: dict[tuple[str, str], Any] = {}
_elsewhere: ContextVar[Path | None] = ContextVar("elsewhere", default=None)


@dataclass(frozen=True)
class Store:
    """One bounded file, in a folder that only the user can read. It holds what `marshal` can write."""

    folder: Path
    name: str
    max_bytes: int = MAX_BYTES
    compresses: bool = True
    """Not worth doing to values that hardly shrink, such as hashes and what is compressed already."""

    def get(self, version: str, items: Sequence[_Item], compute: Callable[[list[_Item]], Iterable[Any]]) -> list[Any]:
        """The value for each item. `compute` gives those that are missing, and `version` names all that it depends on.

        A value that is an exception is passed on, and not kept.
        """
        values = self.find(version, items)
        if missing := [item for item in dict.fromkeys(items) if item not in values]:
            values.update(zip(missing, compute(missing), strict=True))
            self.put(version, {item: values[item] for item in missing if not isinstance(values[item], Exception)})
        return [values[item] for item in items]

    def find(self, version: str, items: Sequence[_Item]) -> dict[_Item, Any]:
        """The values that are there."""
        with contextlib.suppress(OSError), self._database() as database:
            return {item: value for item in set(items) for value in self._fetch(database, _key(version, item))}
        return {}

    def put(self, version: str, values: Mapping[_Item, Any]) -> None:
        if not values:
            return
        keyed = ((_key(version, item), value) for item, value in values.items())
        entries = [(key, zlib.compress(marshal.dumps((key, value)), int(self.compresses))) for key, value in keyed]
        with contextlib.suppress(OSError), self._database() as database:
            database.executemany(f"INSERT OR REPLACE INTO {self.name} VALUES (?, ?)", entries)
            while database.execute(USED_BYTES).fetchone()[0] > self.max_bytes:
                if not database.execute(EVICT.format(self.name)).rowcount:
                    break

    def _fetch(self, database: sqlite3.Connection, key: bytes) -> list[Any]:
        """The one value, or none. SQLite does not notice damage inside an entry, but zlib's checksum does."""
        for (entry,) in database.execute(f"SELECT entry FROM {self.name} WHERE key = ?", (key,)):
            with contextlib.suppress(zlib.error, TypeError):
                stored_key, value = marshal.loads(zlib.decompress(entry))
                return [value] if stored_key == key else []
        return []

    @contextlib.contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """One transaction. No connection outlives it, so threads and forked workers share nothing.

        Any failure is an OSError, and a damaged file is removed, for the next transaction to rebuild.
        """
        path = self.folder / f"{self.name}.sqlite"
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        status = self.folder.stat()
        if hasattr(os, "geteuid") and (status.st_uid != os.geteuid() or status.st_mode & 0o022):
            raise PermissionError  # Some values are code, which nobody else may have written.
        try:
            with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(SCHEMA.format(self.name))
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE:
                path.unlink()
            raise OSError from error


@dataclass(frozen=True)
class _Shipped(Store):
    """A part of the package, which is trusted as its code is, and never written."""

    @contextlib.contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        address = (self.folder / f"{self.name}.sqlite").absolute().as_uri()
        try:
            with contextlib.closing(sqlite3.connect(f"{address}?mode=ro&immutable=1", uri=True)) as database:
                yield database
        except sqlite3.Error as error:
            raise OSError from error


@contextlib.contextmanager
def preparing(folder: Path) -> Iterator[None]:
    """Meanwhile, what is compiled goes to a folder that a wheel is to ship, and not to the user's cache."""
    token = _elsewhere.set(folder)
    try:
        yield
    finally:
        _elsewhere.reset(token)


def compiled(name: str, key: str, compute: Callable[[], Any]) -> Any:
    """A value that shortens start-up. It depends only on what `key` stands for, and on the compiler."""
    return _compiled(name, [key], lambda _: compute())[0]


def remembered(name: str, keys: Sequence[str], compute: Callable[[str], Any]) -> list[Any]:
    """As `compiled`, for many values that nobody changes. The latest also stay in memory, for the next load."""
    found = {key: value for key in keys if (value := _in_memory.get((name, key))) is not None}
    if missing := [key for key in keys if key not in found]:
        found.update(zip(missing, _compiled(name, missing, compute), strict=True))
        if len(_in_memory) > _REMEMBERED:
            _in_memory.clear()
    _in_memory.update({(name, key): value for key, value in found.items()})
    return [found[key] for key in keys]


def recall(name: str, key: str) -> Any:
    """What `keep` last had for a key, or None."""
    return _kept(name).find(package.compiler_fingerprint(), [key]).get(key)


def keep(name: str, key: str, value: Any) -> None:
    _kept(name).put(package.compiler_fingerprint(), {key: value})


def _compiled(name: str, keys: Sequence[str], compute: Callable[[str], Any]) -> list[Any]:
    found = _Shipped(package.ROOT / package.PREPARED, name).find(package.compiler_fingerprint(), keys)
    if others := [key for key in keys if key not in found]:
        found.update(
            zip(others, _kept(name).get(package.compiler_fingerprint(), others, partial(map, compute)), strict=True)
        )
    return [found[key] for key in keys]


def _kept(name: str) -> Store:
    folder = _elsewhere.get() or platformdirs.user_cache_path("rewrite") / "compiled"
    return Store(folder, name, MAX_COMPILED_BYTES, compresses=name != "vectors")


def _key(version: str, item: object) -> bytes:
    return hashlib.sha256(f"{version} {marshal.version} {item}".encode(errors="surrogatepass")).digest()
