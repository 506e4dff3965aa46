"""Solves deals in worker processes on this computer."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import islice

from solitaire.survey.plan import Plan, Row, SurveyError, solve_deal

_MOST_DEATHS_A_DEAL = 3
_MOST_JOBS_ON_WINDOWS = 61
_PATIENCE = 1.0
# A worker must not import the user's own files in place of Python's, nor remark on a killed survey.
_FOR_WORKERS = {"PYTHONSAFEPATH": "1", "PYTHONWARNINGS": "ignore:resource_tracker"}


def cores() -> int:
    # A container or `taskset` may allow fewer than the computer has.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def solve_all(plan: Plan, deals: Iterator[int], jobs: int) -> Generator[Row | None, None, None]:
    """Rows as they are found, and None for each second that brings none."""
    owed: list[int] = []  # Oldest first. Twice the workers, so that none of them waits.
    deaths: Counter[int] = Counter()
    while True:
        running: dict[Future[Row], int] = {}
        with contextlib.suppress(BrokenExecutor), _pool(jobs) as pool:
            while owed := [*owed, *islice(deals, 2 * jobs - len(owed))]:
                with _deaf():
                    for deal in owed[len(running) :]:
                        running[pool.submit(solve_deal, plan, deal)] = deal
                done = wait(running, _PATIENCE, FIRST_COMPLETED).done
                if not done:
                    yield None
                for future in done:
                    yield _row(future, running[future])
                    owed.remove(running.pop(future))
            return
        deaths.update(owed[:jobs])  # The pool doesn't say which of these the dead worker had.
        if blamed := [str(deal) for deal in owed if deaths[deal] == _MOST_DEATHS_A_DEAL]:
            raise SurveyError(
                f"{_MOST_DEATHS_A_DEAL} workers in turn died on deal {' or '.join(blamed)}. "
                "If the computer is short of memory, lower --memory or --jobs."
            )


def _row(future: Future[Row], deal: int) -> Row:
    error = future.exception()
    if error and not isinstance(error, BrokenExecutor):
        raise SurveyError(f"Deal {deal} could not be solved: {str(error) or repr(error)}")
    return future.result()


@contextlib.contextmanager
def _pool(jobs: int) -> Iterator[ProcessPoolExecutor]:
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    with contextlib.ExitStack() as stack:
        for name in _FOR_WORKERS.keys() - os.environ.keys():
            os.environ[name] = _FOR_WORKERS[name]
            stack.callback(os.environ.pop, name)
        try:
            spawn = multiprocessing.get_context("spawn")
            pool = stack.enter_context(ProcessPoolExecutor(jobs, spawn, _start_worker))
            # Start all at once: Python 3.11 trips if one worker dies while it is adding another.
            vars(pool)["_safe_to_dynamically_spawn_children"] = False
            yield pool
        except OSError as error:
            raise SurveyError(f"Can't start a worker: {error.strerror}. Lower --jobs.") from None
        finally:
            # The pool would wait for the searches in hand.
            for worker in multiprocessing.active_children():
                worker.kill()


@contextlib.contextmanager
def _deaf() -> Iterator[None]:
    """Puts off Ctrl+C. A new worker inherits that, and so prints no traceback as it starts."""
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The survey ends its workers itself.
    threading.Thread(target=_end_with_the_survey, daemon=True).start()


def _end_with_the_survey() -> None:
    if survey := multiprocessing.parent_process():
        survey.join()
        os._exit(0)
