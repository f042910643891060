"""The table of a game that describes its board with `sw.kit`."""
