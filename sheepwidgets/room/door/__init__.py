"""The way in, as the teacher and the projector show it."""
