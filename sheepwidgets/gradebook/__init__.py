"""The work that a class handed in, marked again and laid out for the teacher."""
