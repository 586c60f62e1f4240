"""Batches of work on a Dask cluster. Dask runs a batch again if its worker dies, and the order is kept here."""

import contextlib
import logging
import pickle
import sys
import threading
import warnings
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from rewrite.errors import RewriteError, missing_extra

CONNECT_SECONDS = 10
FETCH_SECONDS = 5
PATIENCE = 60
"""Seconds that a cluster may be without a worker."""

_Done = TypeVar("_Done")


def on_cluster(
    run: Callable[[Any, list[Any]], _Done], work: Any, batches: Iterator[list[Any]], address: str, ahead: int
) -> Generator[_Done, None, None]:
    """`run(work, batch)` for each batch, with at most `ahead` of them out for each of the cluster's threads."""
    with _connected(address) as client:
        import cloudpickle

        with warnings.catch_warnings():
            # Scattered data, which Dask advises for its size, would be lost with the workers that hold it.
            warnings.filterwarnings("ignore", "Sending large graph")
            parcel = client.submit(bytes, zlib.compress(cloudpickle.dumps(work), 1), pure=False)
        futures: deque[Any] = deque()
        while True:
            room = max(0, ahead * max(1, sum(client.nthreads().values())) - len(futures))
            futures += (client.submit(_run, run, parcel, _Batch(batch), pure=False) for batch in islice(batches, room))
            if not futures:
                return
            yield _result(client, futures.popleft())


@contextlib.contextmanager
def _connected(address: str) -> Iterator[Any]:
    """A client, with each failure of the cluster as a message."""
    try:
        from distributed import Client, KilledWorker
        from distributed.utils import silence_logging_cmgr
    except ImportError:
        raise missing_extra("a Dask cluster", "cluster") from None
    client: Any = Client.__new__(Client)  # One that fails to connect must be closed too, or Python's exit waits for it.
    try:
        try:
            client.__init__(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            remedy = "check that it runs, and give its address as tcp://HOST:PORT"
            raise RewriteError(f"cannot reach a Dask scheduler at {address!r} ({error}); {remedy}") from None
        yield client
    except (KilledWorker, CancelledError, OSError, ImportError, RuntimeError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        remedy = "see its logs, and check that its scheduler and workers have this release of Rewrite"
        raise RewriteError(f"the cluster at {address} failed ({cause}); {remedy}") from None
    finally:
        if not sys.is_finalizing():  # By then the client's thread has stopped, and the connection ends by itself.
            with silence_logging_cmgr(logging.CRITICAL):
                client.close()


class _Batch:
    """Keeps Dask from looking for tasks and keys among the items."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


def _result(client: Any, future: Any) -> Any:
    """Even a finished future can keep one waiting, if its worker dies before the result is fetched."""
    done, deserted = threading.Event(), 0
    future.add_done_callback(lambda _: done.set())
    while deserted < PATIENCE:
        with contextlib.suppress(TimeoutError):
            if done.wait(1):
                return future.result(timeout=FETCH_SECONDS)
        deserted = 0 if client.nthreads() else deserted + (FETCH_SECONDS if done.is_set() else 1)
    raise RewriteError(f"the cluster has had no worker for {PATIENCE} seconds; start one with: dask worker ADDRESS")


def _run(run: Callable[[Any, list[Any]], _Done], parcel: bytes, batch: _Batch) -> _Done:
    return run(_unpacked(parcel), batch.items)


@lru_cache(2)
def _unpacked(parcel: bytes) -> Any:
    """A worker compiles the rules and loads the parser once for all its batches."""
    return pickle.loads(zlib.decompress(parcel))
