"""The column of a prediction. Only a pupil's first guess was made without seeing the answer."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from statistics import median

from sheepwidgets.charts.chart import LIT, SECOND
from sheepwidgets.core.snapshot import Unfit
from sheepwidgets.gradebook.column import Glance, GridColumn, counted, gathered, in_order, sign, unchecked
from sheepwidgets.gradebook.names import Names
from sheepwidgets.gradebook.problems import WORDS
from sheepwidgets.gradebook.register import Pupil
from sheepwidgets.questions.predict.screen import PredictScreen
from sheepwidgets.questions.predict.snapshot import KeptGuesses
from sheepwidgets.scene import Child, Node, el, figure, label
from sheepwidgets.scene.axes import Scale
from sheepwidgets.words import Joined, Mean, Refusal, Text
from sheepwidgets.work.record import Slot, Snapshot

_PILES = 50


class GuessColumn(GridColumn[KeptGuesses]):
    def __init__(self, slot: Slot, screen: PredictScreen) -> None:
        super().__init__(slot)
        self._quantity, self._counts = screen.quantity, screen.cases.by_value
        self._lang = screen.preferences.lang

    def read(self, entry: Snapshot) -> KeptGuesses | None:
        if not isinstance(entry, KeptGuesses) or not all(map(self._quantity.allows, entry.guesses)):
            raise Unfit
        hands = entry.first_hands or entry.hands
        if len(hands) not in (0, len(self._quantity.options)):
            raise Unfit
        if entry.guesses or (any(hands) and (entry.first_hands or entry.is_revealed)):
            return replace(entry, chosen=None)
        guess = entry.chosen
        if self._quantity.edges and (typed := entry.drafts.get("commit", {}).get("typed", "").strip()):
            with suppress(Refusal):
                guess = self._quantity.read(typed, self._lang)
        if guess is not None and not self._quantity.allows(guess):
            raise Unfit
        return None if guess is None else KeptGuesses((guess,), chosen=guess)

    def has_draft(self, kept: KeptGuesses) -> bool:
        return kept.chosen is not None

    def glance(self, kept: KeptGuesses) -> Glance:
        if not _is_blind(kept):
            return Glance("guess", WORDS("guess.by_hands"))
        percent = 100 * kept.guesses[0]
        if self._quantity.kind == "chance" and percent.denominator == 1:
            return Glance("guess", WORDS("guess.percent", n=Mean(percent, "decimal", 0)))
        return Glance("guess", self._quantity.name(kept.guesses[0]))

    def of_pupil(self, pupil: Pupil, names: Names) -> Child:
        kept = self.work[pupil]
        guesses = [self._quantity.name(guess) for guess in kept.guesses]
        raised = zip(self._quantity.options, kept.first_hands or kept.hands, strict=False)
        hands = [WORDS("guess.for", option=option, n=n) for option, n in raised if n]
        first = _is_blind(kept) and el("p", el("b", WORDS("guess.first", guess=guesses[0])))
        if self.has_draft(kept):
            return unchecked(first)
        later = guesses[1:] if _is_blind(kept) else guesses
        return [
            first,
            bool(hands) and el("p", WORDS("guess.hands", hands=Joined(hands, " · "))),
            bool(later) and el("p.remark", WORDS("guess.later", guesses=Joined(later, " · "))),
        ]

    def of_class(self, names: Names) -> Child:
        quantity = self._quantity
        firsts = {pupil: kept.guesses[0] for pupil, kept in in_order(self.work, names) if _is_blind(kept)}
        who = gathered((self._option(guess), pupil) for pupil, guess in firsts.items())
        right = quantity.right_options(self._counts)
        exact: Child = [" ", sign("right"), " ", WORDS("guess.right")]
        rows: list[tuple[Child, list[Pupil]]] = [
            ([el("b", quantity.options[n]), exact if n in right else None], who.get(n, []))
            for n in sorted({*who, *right})
        ]
        return [
            bool(quantity.edges and firsts) and self._spread(list(firsts.values())),
            counted(WORDS("state.guess"), rows, names),
        ]

    def _option(self, guess: Fraction) -> int:
        edges = self._quantity.edges
        return sum(guess >= edge for edge in edges[1:-1]) if edges else int(guess)

    def _spread(self, guesses: list[Fraction]) -> Node:
        """A dot for each pupil, piled up along the scale."""
        quantity = self._quantity
        low, high, exact = quantity.edges[0], quantity.edges[-1], quantity.average(self._counts)
        x = Scale(float(low), float(high), 40, 760)
        piles = Counter(round((guess - low) / (high - low) * _PILES) for guess in guesses)
        step = min(14, 170 / max(piles.values()))
        ground = 44 + step * max(piles.values())
        dots = [
            el("circle", cx=40 + 720 * pile / _PILES, cy=ground - 9 - step * n, r=6.5)
            for pile, size in sorted(piles.items())
            for n in range(size)
        ]
        about = WORDS(
            "guess.spread",
            exact=quantity.name(exact),
            median=quantity.name(median(guesses)),
            below=sum(guess < exact for guess in guesses),
            above=sum(guess > exact for guess in guesses),
        )
        name: Text = Joined([WORDS("guess.exact"), quantity.name(exact)])
        marks = "".join(f"M{x(float(edge)):.1f} {ground:.1f}v6" for edge in quantity.edges)
        drawn: Child = [
            el("path", d=f"M40 {ground:.1f}H760{marks}", stroke="currentColor"),
            [label(quantity.mark(e), x(float(e)), ground + 18, 13, "currentColor") for e in quantity.edges],
            el("path", d=f"M{x(float(exact)):.1f} 24V{ground:.1f}", stroke=LIT, stroke_width=3),
            label(name, min(max(x(float(exact)), 90), 710), 12, 14, "currentColor"),
            el("g", dots, fill=SECOND, stroke="currentColor"),
        ]
        return el("div.stack", figure(800, ground + 30, drawn, aria_label=about), el("p.working", about))


def _is_blind(kept: KeptGuesses) -> bool:
    """Whether there is a guess that was made before the answer was seen."""
    return bool(kept.guesses) and not kept.first_hands
