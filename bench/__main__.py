"""`python -m bench [NAME...]` runs the named benchmarks, or all of them."""

import argparse

from bench import page_input, page_loading, page_memory, page_statistics

BENCHMARKS = {
    "loading": page_loading.run,
    "input": page_input.run,
    "memory": page_memory.run,
    "statistics": page_statistics.run,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="make bench")
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    options = parser.parse_args()
    for name in options.names:
        if name not in BENCHMARKS:
            parser.error(f"there is no benchmark {name}: choose from {', '.join(BENCHMARKS)}")
    for name in options.names or BENCHMARKS:
        print(name, flush=True)
        BENCHMARKS[name]()


main()
