"""A lesson as pages for one reader: a section at a time, with their own copy of each screen."""
