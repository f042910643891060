"""A pupil's work: kept on their computer, and handed in as one file."""
