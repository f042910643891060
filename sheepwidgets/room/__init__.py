"""The room: pupils' phones on the teacher's computer. All that happens in it happens on one thread."""
