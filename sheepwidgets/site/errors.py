"""What stops a build."""


class CannotBuild(Exception):
    """The message names the cause, and says what to do."""
