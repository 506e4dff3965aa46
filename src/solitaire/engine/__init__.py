"""Every rule and decision, in Python that runs under both CPython and MicroPython.

Nothing here reads a file, a clock or a random source. docs/architecture.md lists the limits.
"""
