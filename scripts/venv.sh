#!/bin/sh
# Makes .venv unless a working one is there. In shell, because there may be no Python to say so.

recent='import sys; sys.exit(sys.version_info < (3, 11))'

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

no_venv() {
    fail "Could not make a virtual environment in .venv with $1." \
        "It needs Python's venv and ensurepip modules." \
        "On Debian or Ubuntu: sudo apt install python3-venv"
}

if .venv/bin/python -c "$recent" 2>/dev/null; then
    [ -e .venv/bin/pip3 ] || .venv/bin/python -m ensurepip >/dev/null || no_venv "this Python"
    exit 0
fi

if [ -n "${PYTHON:-}" ]; then
    set -- "$PYTHON"
else
    set -- python3 python3.14 python3.13 python3.12 python3.11 python
fi

found=
for python in "$@"; do
    "$python" -c "$recent" 2>/dev/null || continue
    found=$python
    echo "Making a virtual environment in .venv with $python."
    "$python" -m venv --clear .venv && exit 0
    # Half a virtual environment would pass for a whole one next time.
    rm -rf .venv
done

[ -z "$found" ] || no_venv "$found"
fail "Solitaire needs Python 3.11 or later, and found none (it tried: $*)." \
    "Install one, or name it: make play PYTHON=/path/to/python3"
