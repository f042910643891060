from tests.teaching.work.classroom import folder

__all__ = ["folder"]
