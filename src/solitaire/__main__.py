"""`python -m solitaire`, for where the `solitaire` command is not on the PATH."""

from solitaire.cli import main

if __name__ == "__main__":
    main()
