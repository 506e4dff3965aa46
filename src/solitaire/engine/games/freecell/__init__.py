"""FreeCell. Begin with rules.py."""
