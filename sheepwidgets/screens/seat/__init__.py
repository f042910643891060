"""One seat of a game, on its own device."""
