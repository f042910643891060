"""A game in a room: a seat on each device."""
