"""What the people at a table have chosen, and what their teacher allows."""

from dataclasses import dataclass

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.35}


@dataclass(frozen=True)
class Allowed:
    odds: bool = True
    hints: bool = True
    undo: bool = True


@dataclass
class Settings:
    pace: str = "normal"
    paused: bool = False
    odds: bool = True
    rule: bool = False
    menu: bool = False
    whole_log: bool = False
