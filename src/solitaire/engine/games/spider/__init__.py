"""Spider. Begin with rules.py."""
