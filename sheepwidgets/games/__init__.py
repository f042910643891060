"""One folder, or one class, for each game. No game knows another."""
