"""Puzzles: those that are shipped, and the player's own mistakes. See docs/puzzles.md."""
