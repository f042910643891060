"""The game protocol, matches and saved games. Nothing here knows any one game."""
