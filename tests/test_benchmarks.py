import subprocess
import sys
from pathlib import Path


def test_every_benchmark_can_be_imported_with_no_peer_installed():
    hidden = "import runpy, sys; sys.modules['pyspiel'] = None; runpy.run_module('bench')"
    program = [sys.executable, "-c", hidden, "--help"]
    done = subprocess.run(program, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "hearts-xinxin" in done.stdout
