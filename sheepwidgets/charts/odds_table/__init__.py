"""A distribution as bars and a table, with a threshold to drag."""
