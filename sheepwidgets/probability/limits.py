"""How large an experiment or a question may be. Each limit is stated in docs/probability.md."""

MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_DRAWS = 1_000
MAX_BAG = 1_000_000_000
MAX_DIGITS = 4_000  # Python refuses to print an integer of more than 4,300 digits.
MAX_DEPTH = 200
MAX_TERMS = 10_000
MAX_STEPS = 300_000


class TooLarge(ValueError):
    """A question that would need too many cases listed."""


class Budget:
    """The work left for one question. It is paid for before it is done, so a refusal comes quickly."""

    def __init__(self) -> None:
        self.left = MAX_STEPS

    def spend(self, steps: int) -> None:
        self.foresee(steps)
        self.left -= steps

    def foresee(self, steps: int) -> None:
        """Refuse now if work that is still to come cannot be paid for."""
        if steps > self.left:
            raise TooLarge(
                f"This question needs more than {MAX_STEPS:,} cases listed, which is the limit. "
                "Use fewer dice or draws, ask through .total, .highest, .lowest, .count(...) or [i] "
                "rather than .map(...), or estimate the answer by simulation, with sw.Simulation(...)."
            )
