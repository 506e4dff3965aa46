"""A worker process. It reads a plan and then batches, and writes rows, each a line of JSON."""

import json
import os
import queue
import signal
import sys
import threading

from solitaire.survey.plan import Plan, solve_deal


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The survey ends its workers itself.
    orders: queue.SimpleQueue[str] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=[orders], daemon=True).start()
    plan = Plan(*json.loads(orders.get()))
    while True:
        for deal in json.loads(orders.get()):
            try:
                _send(solve_deal(plan, deal))
            except Exception as error:
                _send(f"Deal {deal} could not be solved: {str(error) or repr(error)}")


def _listen(orders: queue.SimpleQueue[str]) -> None:
    for line in sys.stdin:
        orders.put(line)
    # The survey is gone, perhaps killed, and a search in hand must not outlive it.
    os._exit(0)


def _send(answer: object) -> None:
    try:
        print(json.dumps(answer), flush=True)
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    main()
