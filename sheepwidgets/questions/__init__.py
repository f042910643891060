"""What a pupil is asked: exercises and predictions, and the reading of what they type."""
