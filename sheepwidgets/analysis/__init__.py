"""What can be learnt from whole games. It knows no game."""
