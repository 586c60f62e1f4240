"""Batches of work on a Dask cluster. Dask runs a batch again if its worker dies, and the order is kept here."""

import pickle
import threading
import warnings
import zlib
from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from functools import lru_cache
from itertools import islice
from typing import Any, TypeVar

from rewrite.errors import RewriteError

CONNECT_SECONDS = 10
PATIENCE = 60
"""Seconds that a cluster may be without a worker."""

_Done = TypeVar("_Done")


def on_cluster(
    run: Callable[[Any, list[Any]], _Done], work: Any, batches: Iterator[list[Any]], address: str, ahead: int
) -> Generator[_Done, None, None]:
    """`run(work, batch)` for each batch, with at most `ahead` of them out for each of the cluster's threads."""
    try:
        import cloudpickle
        import distributed
    except ImportError:
        raise RewriteError("a cluster needs Dask; install it with: pip install 'rewrite[cluster]'") from None
    try:
        client: Any = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        remedy = "check that it runs, and give its address as tcp://HOST:PORT"
        raise RewriteError(f"cannot reach a Dask scheduler at {address!r} ({error}); {remedy}") from None
    try:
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
    except (distributed.KilledWorker, CancelledError, OSError, ImportError, RuntimeError) as error:
        cause = str(error).partition("\n")[0] or type(error).__name__
        remedy = "see its logs, and check that its scheduler and workers have this release of Rewrite"
        raise RewriteError(f"the cluster at {address} failed ({cause}); {remedy}") from None
    finally:
        client.close()


class _Batch:
    """Keeps Dask from looking for tasks and keys among the items."""

    def __init__(self, items: list[Any]) -> None:
        self.items = items


def _result(client: Any, future: Any) -> Any:
    done, deserted = threading.Event(), 0
    future.add_done_callback(lambda _: done.set())
    while not done.wait(1):
        deserted = 0 if client.nthreads() else deserted + 1
        if deserted >= PATIENCE:
            raise RewriteError(f"the cluster has had no worker for {PATIENCE} seconds; start one with: dask worker")
    return future.result()


def _run(run: Callable[[Any, list[Any]], _Done], parcel: bytes, batch: _Batch) -> _Done:
    return run(_unpacked(parcel), batch.items)


@lru_cache(2)
def _unpacked(parcel: bytes) -> Any:
    """A worker compiles the rules and loads the parser once for all its batches."""
    return pickle.loads(zlib.decompress(parcel))
