"""The outcome grid: the equally likely cases behind a probability, lit and counted."""
