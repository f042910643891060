"""What a seat sees of a game, as a scene, a picture or sentences."""
