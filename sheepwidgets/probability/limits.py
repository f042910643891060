"""How large an experiment or a question may be. Each limit is stated in docs/probability.md."""

from numbers import Integral

from sheepwidgets.words import Catalogue, Refusal, Text, Whole
from sheepwidgets.words.refusals import WrongKind

WORDS = Catalogue("sheepwidgets.probability")

MAX_DICE = 1_000
MAX_SIDES = 1_000
MAX_DRAWS = 1_000
MAX_BAG = 1_000_000_000
MAX_DIGITS = 4_000  # Python refuses to print an integer of more than 4,300 digits.
MAX_DEPTH = 200
MAX_TERMS = 10_000
MAX_STEPS = 300_000
MAX_BRANCHES = 1_000
MAX_STATES = 5_000


class TooLarge(Refusal):
    """A question that would need too many cases listed."""


class Budget:
    """The work left for one question. It is paid for before it is done, so a refusal comes quickly."""

    def __init__(self, *, reach: int = 0, is_brief: bool = False) -> None:
        self.left = MAX_STEPS
        self.reach = reach
        """Waits and chains are followed for at least this many steps."""
        self.is_brief = is_brief
        """Whether they need be followed no further, as when no one will see their values listed."""

    def spend(self, steps: int) -> None:
        self.foresee(steps)
        self.left -= steps

    def foresee(self, steps: int) -> None:
        """Refuse now if work that is still to come cannot be paid for."""
        if steps > self.left:
            raise TooLarge(WORDS("limit.cases", most=Whole(MAX_STEPS)))


def whole_number(value: object, what: Text, least: int, most: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral):
        raise WrongKind(WORDS("limit.whole", what=what, value=f"{value!r:.60}"))
    whole = int(value)
    if whole < least:
        raise Refusal(WORDS("limit.least", what=what, least=least))
    if whole > most:
        raise Refusal(WORDS("limit.most", what=what, most=Whole(most)))
    return whole
