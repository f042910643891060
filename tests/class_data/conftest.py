from tests.work.classroom import folder

__all__ = ["folder"]
