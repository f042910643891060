"""What a lesson needs that is too long for a cell: its own small game, or a search for positions."""
