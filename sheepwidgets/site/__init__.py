"""A JupyterLite site with every game and lesson, for any static host."""
