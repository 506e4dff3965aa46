"""Solves deals on a Dask cluster, whose scheduler gives a dead worker's batches to the others."""

import contextlib
import logging
import queue
import time
from collections.abc import Callable, Generator
from concurrent.futures import CancelledError
from typing import Any

from solitaire.engine.errors import Refusal
from solitaire.survey.plan import Plan, Row, SurveyError, solve_batch
from solitaire.survey.tally import Batches

SECONDS_TO_CONNECT = 10
# Enough that a thread always has its next batch waiting, and few enough to bound the memory.
_BATCHES_A_THREAD = 4
_PATIENCE = 1.0


def connect(address: str) -> Any:
    """A client of the scheduler, to be closed after use. A malformed address is a `Refusal`."""
    try:
        import distributed
    except ImportError:
        raise SurveyError(
            "--scheduler needs Dask, which comes with the extra solitaire[cluster]. "
            'In the checkout, run: pip install ".[cluster]"'
        ) from None
    dask: Any = distributed  # Few of its functions are annotated.
    # It logs a traceback for each failure that is reported here in a sentence.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        dask.comm.get_address_host_port(address)
    except ValueError:
        example = "such as tcp://127.0.0.1:8786"
        raise Refusal(f"--scheduler needs an address {example}, not {address!r}") from None
    try:
        return dask.Client(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, RuntimeError, TypeError, ValueError) as error:
        raise SurveyError(f"Can't reach a Dask scheduler at {address}: {error}") from None


def solve_all(
    plan: Plan, batches: Batches, client: Any, jobs: int | None, say: Callable[[str], None]
) -> Generator[Row | None, None, None]:
    """Rows as they are found, and None for each second that brings none."""
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    running: set[Any] = set()
    threads, counted_at = -1, -_PATIENCE
    while running or batches.left:
        with _explained(client):
            # Workers come and go, and the work in hand follows their number.
            if time.monotonic() - counted_at >= _PATIENCE:
                before, threads = threads, sum(client.nthreads().values())
                counted_at = time.monotonic()
                if before and not threads:
                    say("The cluster has no workers. Waiting for one to join.")
            width = max(threads, 1)
            while batches.left and len(running) < (jobs or width * _BATCHES_A_THREAD):
                future = client.submit(solve_batch, plan, batches.take(width), pure=False)
                future.add_done_callback(finished.put)
                running.add(future)
            rows: list[Row | None] = [None]
            with contextlib.suppress(queue.Empty):
                future = finished.get(timeout=_PATIENCE)
                running.remove(future)
                rows = future.result()
        yield from rows


@contextlib.contextmanager
def _explained(client: Any) -> Generator[None, None, None]:
    try:
        yield
    except Exception as error:  # Whatever a worker raised is raised again here.
        if client.status != "running" or isinstance(error, CancelledError | OSError):
            raise SurveyError("The connection to the Dask scheduler was lost.") from None
        raise SurveyError(
            f"The cluster could not solve a batch: {str(error) or repr(error)}\n"
            "The scheduler and every worker need this release of Solitaire installed."
        ) from None
