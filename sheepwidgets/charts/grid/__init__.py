"""The outcome grid: the cases behind a probability, counted if equally likely, or else drawn to scale."""
