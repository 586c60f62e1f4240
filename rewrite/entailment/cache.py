"""Parses kept on disk for the commands that run over a corpus again and again.

The cache can only save time: whatever goes wrong with it, the texts are parsed as if it were not there.
"""

import contextlib
import hashlib
import marshal
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import platformdirs

from rewrite.analysis.parser import Fact, Parser
from rewrite.files import PathLike

MAX_BYTES = 256 << 20
"""Room for about 150,000 texts of a sentence or two. Past it, the oldest quarter goes."""
PATIENCE = 2.0
"""Seconds to wait for another process that is writing."""

SCHEMA = "CREATE TABLE IF NOT EXISTS parses (key BLOB UNIQUE, entry BLOB)"
USED_BYTES = (
    "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
EVICT = "DELETE FROM parses WHERE rowid <= (SELECT (3 * min(rowid) + max(rowid)) / 4 FROM parses)"
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


class CachedParser(Parser):
    """A Parser that stores what it parses, in a folder that only the user can read."""

    def __init__(
        self, name: PathLike | None = None, folder: PathLike | None = None, max_bytes: int = MAX_BYTES
    ) -> None:
        super().__init__(name)
        self.folder = Path(folder or platformdirs.user_cache_path("rewrite") / "parses")
        self.max_bytes = max_bytes

    def __reduce__(self) -> tuple[Any, Any]:
        return CachedParser, (self.name, self.folder, self.max_bytes)

    def parse(self, texts: Sequence[str]) -> list[list[Fact]]:
        keys = [self._key(text) for text in texts]
        parses: list[list[Fact] | None] = [None] * len(texts)
        with contextlib.suppress(OSError), self._database() as database:
            parses = [_fetch(database, key) for key in keys]
        missing = {key: text for key, text, facts in zip(keys, texts, parses, strict=True) if facts is None}
        fresh = dict(zip(missing, super().parse(list(missing.values())), strict=True))
        if fresh:
            entries = [(key, zlib.compress(marshal.dumps((key, facts)), 1)) for key, facts in fresh.items()]
            with contextlib.suppress(OSError), self._database() as database:
                database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?)", entries)
                while database.execute(USED_BYTES).fetchone()[0] > self.max_bytes and database.execute(EVICT).rowcount:
                    pass
        return [list(fresh[key]) if facts is None else facts for key, facts in zip(keys, parses, strict=True)]

    def _key(self, text: str) -> bytes:
        return hashlib.sha256(f"{self.fingerprint} {marshal.version} {text}".encode(errors="surrogatepass")).digest()

    @contextlib.contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        """One transaction. No connection outlives it, so threads and forked workers share nothing.

        Any failure is an OSError, and a damaged file is removed, for the next transaction to rebuild.
        """
        path = self.folder / "parses.sqlite"
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as database, database:
                database.execute("PRAGMA synchronous = OFF")
                database.execute(SCHEMA)
                yield database
        except (sqlite3.Error, UnicodeDecodeError) as error:
            if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF in DAMAGE:
                path.unlink()
            raise OSError from error


def _fetch(database: sqlite3.Connection, key: bytes) -> list[Fact] | None:
    """SQLite does not notice damage inside an entry, but zlib's checksum does, before marshal sees it."""
    for (entry,) in database.execute("SELECT entry FROM parses WHERE key = ?", (key,)):
        with contextlib.suppress(zlib.error, TypeError):
            stored_key, facts = marshal.loads(zlib.decompress(entry))
            return list(facts) if stored_key == key else None
    return None
