"""Compiles kernel/ to WebAssembly with the C compiler of `ziglang`, never the system's."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

KERNEL = Path("src/solitaire/kernel.wasm")
STRICT = ("-std=gnu17", "-Wall", "-Wextra", "-Wshadow", "-Werror")
_FOR_WASM = (
    "--target=wasm32-freestanding",
    # Only what Safari 15 and its contemporaries can run.
    "-mcpu=mvp+bulk_memory+sign_ext+nontrapping_fptoint",
    "-O3",
    "-s",
    "-nostdlib",
    "-Wl,--no-entry,--export=search,--export=exchange,-z,stack-size=1048576",
)


def sources(root: Path) -> list[Path]:
    return sorted((root / "kernel").rglob("*.c"))


def build(root: Path) -> bool:
    """Writes `KERNEL` under `root`. False if the compiler failed, having said why."""
    # Zig's own cache is in the home folder, which a build may not be allowed to write to.
    with tempfile.TemporaryDirectory(prefix="solitaire-zig-") as scratch:
        caches = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), scratch)
        built = Path(scratch, KERNEL.name)
        command = [sys.executable, "-m", "ziglang", "cc", *STRICT, *_FOR_WASM, "-o", str(built)]
        if subprocess.call([*command, *map(str, sources(root))], env=os.environ | caches) != 0:
            return False
        (root / KERNEL).write_bytes(built.read_bytes())
    return True
