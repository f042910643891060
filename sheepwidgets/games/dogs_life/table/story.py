"""Each event in sentences, from what a seat saw before and after it."""

from collections.abc import Iterator

from sheepwidgets.games.dogs_life.breeds import Card
from sheepwidgets.games.dogs_life.state import FULL_HUNGER, MOUTH
from sheepwidgets.games.dogs_life.table.dogs import breed_name, item_name
from sheepwidgets.games.dogs_life.table.targets import place_name
from sheepwidgets.games.dogs_life.table.town import WORDS
from sheepwidgets.games.dogs_life.view import View
from sheepwidgets.games.dogs_life.walks import rivals_piddles
from sheepwidgets.present.sight import SeenEvent
from sheepwidgets.words import Text, Who


def card_drawn(step: SeenEvent[View]) -> Card:
    _, seat, number = step.event.what.split()
    return next(card for card in step.before.dogs[int(seat)].left if card.number == int(number))


def tell(step: SeenEvent[View]) -> Iterator[Text]:
    before, after = step.before, step.after
    verb, *words = step.event.what.split()
    who = Who(before.turn)
    if verb == "dog":
        yield WORDS("told.dog", who=Who(int(words[0])), breed=breed_name(words[1]))
    elif verb == "go":
        yield from _walk(step, words[-1])
    elif verb == "card":
        yield from _card(before, after, card_drawn(step))
    elif verb == "paper":
        yield WORDS("told.fetched", who=who, item=item_name(after.dogs[before.turn].mouth[-1]))
    elif verb == "die":
        yield WORDS("told.die", n=int(words[0]))
    elif verb == "van":
        yield WORDS("told.van", who=who, square=words[-1])
    elif verb == "attack":
        yield WORDS("told.attack", who=who, rival=Who(int(words[0])))
    elif verb in ("pick", "drop"):
        yield WORDS(f"told.{verb}", who=who, item=WORDS(f"item.{words[0]}"))
    elif verb not in ("den", "fetch"):
        yield WORDS(f"told.{verb}", who=who, n=after.dogs[before.turn].buried, bones=after.bones)
    if before.phase != "set-up":
        yield from _consequences(before, after)


def _walk(step: SeenEvent[View], end: str) -> Iterator[Text]:
    before, seat = step.before, step.before.turn
    yield WORDS("told.go", who=Who(seat), place=place_name(before, end))
    if end in rivals_piddles(before):
        yield WORDS("told.sniffs")


def _card(before: View, after: View, card: Card) -> Iterator[Text]:
    seat, box = before.drawer or 0, before.box or ""
    who = Who(seat)
    if box == "fight":
        yield WORDS("told.paws", who=who, n=card.fight)
        if before.fight and before.fight.paws == card.fight:
            yield WORDS("told.tie")
    else:
        kind, _, amount = getattr(card, box).partition(" ")
        if kind == "bone" and len(before.dogs[seat].mouth) == MOUTH:
            kind = "bone_lost"
        yield WORDS(f"told.{kind}", who=who, n=int(amount or 0))
        if before.dogs[seat].hunger + int(amount or 0) > FULL_HUNGER:
            yield WORDS("told.full", n=FULL_HUNGER)
    if len(before.dogs[seat].left) == 1:
        yield WORDS("told.reshuffled", who=who)


def _consequences(before: View, after: View) -> Iterator[Text]:
    if len(after.empty_cans) < len(before.empty_cans):
        yield WORDS("told.refilled")
    fighters = (before.fight.attacker, before.fight.defender) if before.fight else ()
    for seat, (was, now) in enumerate(zip(before.dogs, after.dogs, strict=True)):
        if now.impounded and not was.impounded:
            hit = before.phase == "van" and was.square == after.van
            drew = seat == before.drawer or seat in fighters
            yield WORDS(
                "told.starved" if was.hunger == 0 and not hit and not drew else "told.impounded",
                who=Who(seat),
            )
        elif was.impounded and not now.impounded and (before.box, before.drawer) != ("pound", seat):
            yield WORDS("told.released", who=Who(seat))
