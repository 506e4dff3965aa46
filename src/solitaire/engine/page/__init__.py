"""What the page asks of the engine: the game on the table, statistics and backups."""
