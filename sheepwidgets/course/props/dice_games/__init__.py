"""The small games that lessons 2 and 3 open on, which take any dice."""
