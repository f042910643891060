"""The twelve lessons. Each folder is the one source of its notebooks, key and worksheets."""
