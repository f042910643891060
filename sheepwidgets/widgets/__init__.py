"""Thin anywidget classes: each holds a model, sends its scene and takes messages. They know no rule."""
