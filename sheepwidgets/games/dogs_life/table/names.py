"""The open questions in words, for the charts that "Why?" opens."""

from collections.abc import Sequence

from sheepwidgets.games.dogs_life.table.dogs import breed_name
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.words import Text


def question_name(view: View, words: Sequence[str], *, part: bool) -> Text:
    """Dogs go by their breeds, as a chart does not know the players' names."""

    def dog(seat: str) -> Text:
        breed = view.dogs[int(seat)].breed
        return breed_name(breed.name if breed else seat)

    match words:
        case ["van", square]:
            return WORDS("question.van", square=square)
        case ["fight", one, other, result]:
            return WORDS(f"question.{result}", dog=dog(one), rival=dog(other))
        case [_, seat, "out", _, turns]:
            return WORDS("reads.leaves") if part else WORDS("question.out", dog=dog(seat), n=int(turns))
        case [_, _, "pound", "leaves"]:
            return WORDS("reads.leaves")
        case [_, seat, "card", place]:
            return WORDS("question.card", dog=dog(seat), n=int(place))
        case [_, seat, "fight"]:
            return WORDS("question.paws", dog=dog(seat))
        case [_, seat, box]:
            return WORDS("question.box", dog=dog(seat), box=WORDS(f"box.{box}"))
    _, seat, box, value, *later = words
    says = WORDS("reads.paws", n=int(value)) if box == "fight" else WORDS(f"question.{value}")
    return WORDS(
        "question.second" if later else "question.says", dog=dog(seat), box=WORDS(f"box.{box}"), says=says
    )
