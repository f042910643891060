"""Two ways for a whole class to play: at many tables, or by voting on one seat."""
