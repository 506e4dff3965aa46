"""Solves deals in worker processes on this computer.

The standard library's pools either hang or give up when a worker dies. Here its deals go to a
new one.
"""

import contextlib
import json
import os
import queue
import subprocess
import sys
import threading
from collections import Counter, deque
from collections.abc import Generator

from solitaire.survey.plan import Plan, Row, SurveyError
from solitaire.survey.tally import Batches

_MOST_DEATHS_A_DEAL = 3
_PATIENCE = 1.0

# A worker and a line that it wrote, or None once it has died.
_Inbox = queue.SimpleQueue[tuple["_Worker", bytes | None]]


def cores() -> int:
    # A container or `taskset` may allow fewer than the computer has.
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def solve_all(plan: Plan, batches: Batches, jobs: int) -> Generator[Row | None, None, None]:
    """Rows as they are found, and None for each second that brings none."""
    inbox: _Inbox = queue.SimpleQueue()
    workers: list[_Worker] = []
    deaths: Counter[int] = Counter()
    try:
        for _ in range(min(jobs, batches.left)):
            workers.append(_Worker(plan, batches.take(jobs), inbox))
        owed = sum(len(worker.deals) for worker in workers)
        while owed or batches.left:
            try:
                worker, line = inbox.get(timeout=_PATIENCE)
            except queue.Empty:
                yield None
                continue
            if line is None:
                workers.remove(worker)
                worker.end()
                if worker.deals:
                    _blame(worker.deals[0], deaths)
                    workers.append(_Worker(plan, list(worker.deals), inbox))
                continue
            row = worker.row(line)
            owed -= 1
            if not worker.deals and batches.left:
                worker.give(batches.take(jobs))
                owed += len(worker.deals)
            yield row
    finally:
        for worker in workers:
            worker.end()


def _blame(deal: int, deaths: Counter[int]) -> None:
    deaths[deal] += 1
    if deaths[deal] == _MOST_DEATHS_A_DEAL:
        raise SurveyError(
            f"{_MOST_DEATHS_A_DEAL} workers in turn died on deal {deal}. "
            "If the computer is short of memory, lower --memory or --jobs."
        )


class _Worker:
    def __init__(self, plan: Plan, deals: list[int], inbox: _Inbox) -> None:
        self.deals: deque[int] = deque()  # Those it has yet to answer, in order.
        try:
            self._process = subprocess.Popen(
                # -P keeps the user's own files from being imported in place of ours.
                [sys.executable, "-P", "-m", "solitaire.survey.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                # Out of the reach of Ctrl+C, which would print a traceback while Python starts.
                start_new_session=True,
            )
        except OSError as error:
            raise SurveyError(f"Can't start a worker: {error.strerror}. Lower --jobs.") from None
        threading.Thread(target=self._listen, args=[inbox], daemon=True).start()
        self._send(plan)
        self.give(deals)

    def give(self, deals: list[int]) -> None:
        self.deals += deals
        self._send(deals)

    def row(self, line: bytes) -> Row:
        answer = json.loads(line)
        if isinstance(answer, str):
            raise SurveyError(answer)
        self.deals.popleft()
        return Row(*answer)

    def end(self) -> None:
        assert self._process.stdin
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._process.stdin.close()

    def _send(self, order: object) -> None:
        assert self._process.stdin
        with contextlib.suppress(OSError):  # It has died, as `_listen` will report.
            self._process.stdin.write(json.dumps(order).encode() + b"\n")
            self._process.stdin.flush()

    def _listen(self, inbox: _Inbox) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                if line.endswith(b"\n"):  # Otherwise it died while writing.
                    inbox.put((self, line))
        inbox.put((self, None))
