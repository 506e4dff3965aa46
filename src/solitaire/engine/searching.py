"""The kernel, for the opponents and the page's coach. Whoever hosts the engine connects it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .games import NotFetched

if TYPE_CHECKING:
    from .coach.solver import Kernel

_kernels: list[Kernel] = []


def connect(kernel: Kernel) -> None:
    _kernels[:] = [kernel]


def search(request: list[int], nodes: int) -> tuple[int, int, list[int]]:
    """The page's table has no kernel, so what needs one must be asked of the worker."""
    if not _kernels:
        raise NotFetched("kernel", "This engine has no kernel")
    return _kernels[0](request, nodes)
