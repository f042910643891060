"""What stands in for a widget where none can run: its picture, and under it how to go on from Python."""
