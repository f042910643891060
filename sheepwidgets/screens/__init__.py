"""The screens that show a game: the table, the stepper and the tutorial."""
