"""Benchmarks. docs/performance.md has the figures and their methods."""
