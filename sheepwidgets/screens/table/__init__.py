"""A match at a table: who is looking, the bots' pace, and the tools at its edge. It knows no browser."""
