"""Every widget in its main states.

A story takes a language. It yields a name and a screen, changes the screen, and yields again.
"""

import json
from pathlib import Path

import sheepwidgets as sw
from sheepwidgets.course.props.dice_games.high_or_low import HighOrLow
from sheepwidgets.course.props.dice_games.pick_your_totals import PickYourTotals

ROLL, TWO = sw.dice("d8 + d10 + d12"), sw.dice("2d6")
HAND = sw.draw({"wolf": 2, "sheep": 4}, 2)
GAMES = ("volle-wolle", "wooly-bully", "dogs-life")
STORIES = {}


def story(tell):
    STORIES[tell.__name__] = tell
    return tell


def controls(screen):
    """The attributes of every element that is shown."""
    nodes = [screen.frame()["scene"]]
    for node in nodes:
        nodes += [child for child in node[2:] if not isinstance(child, str)]
    return [node[1] for node in nodes]


def send(screen, act, value="", data=b""):
    screen.receive({"act": act, "value": str(value), "revision": screen.frame()["revision"]}, data)
    return screen


def press(screen, act, value=None, *, nth=0):
    """Fails if there is no such control, so that no story quietly stops short of its state."""
    found = [one.get("data-value", "") for one in controls(screen) if one.get("data-act") == act]
    return send(screen, act, [each for each in found if value in (None, each)][nth])


def submit(screen, act, **fields):
    assert any(one.get("data-submit") == act for one in controls(screen))
    return send(screen, act, json.dumps(fields))


def moves(screen):
    return [one["data-move"] for one in controls(screen) if "data-move" in one]


def settled(screen):
    while screen.frame()["wait"] is not None:
        send(screen, "advance")
    return screen


def played(game, players=2, *, until=lambda match: False):
    match, bot = sw.Match(game, players, seed=3), sw.bot(game, seed=3)
    while not (match.is_over or until(match)):
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    return match


def table_at(game, lang, *, offering="", after=0, players=3):
    """The first time, after so many events, that the only person is offered such a move."""

    def is_there(match):
        is_offered = any(move.startswith(offering) for move in match.legal_moves())
        return match.to_move == 0 and len(match.history) >= after and is_offered

    match = played(game, players, until=is_there)
    assert not match.is_over
    return sw.play(match, players, lang=lang)._screen


def phases(game, lang, **wanted):
    for name, (offering, after) in wanted.items():
        table = table_at(game, lang, offering=offering, after=after)
        yield name, table
    yield "fractions", press(table, "notation", "fraction")
    yield "hint", press(press(press(press(table, "odds"), "hint"), "menu"), "rule")
    yield "manual chance", sw.play(game, chance="manual", lang=lang)._screen
    yield "end", sw.play(played(game), lang=lang)._screen


@story
def volle_wolle(lang):
    yield from phases("volle-wolle", lang, bid=("bid", 20), keep=("keep", 0), take=("take", 20))
    table = sw.play("volle-wolle", ["Pupil 1", "Pupil 2"], chance="manual", lang=lang)
    for move in "deal s47", "deal dog", "deal s22", "bid 20", "bid 14":
        table.play(move)
    yield "real dice", table._screen


@story
def wooly_bully(lang):
    yield from phases("wooly-bully", lang, start=("place", 0), late=("place", 70))
    table = table_at("wooly-bully", lang, offering="place", after=100, players=2)
    send(
        send(table, "choose heat", "on"),
        "choose cell",
        next(c["data-cell"] for c in controls(table) if "data-cell" in c),
    )
    yield "chances of the cells", table
    people = ["Pupil 1", "A pupil with a very long name", "Pupil 3", "Pupil 4"]
    table = settled(sw.play("wooly-bully", people, seed=3, lang=lang)._screen)
    yield "curtain", table
    yield "curtain lifted", press(table, "lift")


@story
def dogs_life(lang):
    yield from phases("dogs-life", lang, start=("go", 0), van=("van", 20), late=("go", 150))


@story
def small_games(lang):
    table = sw.play("pig", seed=3, lang=lang)._screen
    yield "pig", table
    yield "refusal", send(table, "move", "fly")
    yield "pig's end", sw.play(played("pig"), lang=lang)._screen
    for game in HighOrLow, PickYourTotals:
        yield game.id, sw.play(game, game.player_counts[0], seed=3, lang=lang)._screen
        yield f"{game.id}'s end", sw.play(played(game, game.player_counts[0]), lang=lang)._screen


@story
def set_up(lang):
    screen = sw.play(lang=lang)._screen
    yield "first", screen
    yield "several people", press(press(screen, "game", "dogs-life"), "people", "3")


@story
def stepper(lang):
    screen = send(sw.Stepper(played("volle-wolle"), lang=lang)._screen, "go", 3)
    send(screen, "move", moves(screen)[-1])
    yield (
        "variation",
        send(submit(screen, f"comment {screen.cursor.index}", comment="Too bold?"), "odds", "on"),
    )
    for game in GAMES[1:]:
        match = played(game, until=lambda match: len(match.history) > 40)
        yield game, send(sw.Stepper(match, seat=0, lang=lang)._screen, "go", 30)


@story
def review(lang):
    screen = sw.Review(played("volle-wolle"), lang=lang)._screen
    yield "at work", screen
    yield "done", settled(screen)
    yield "moment", press(screen, "moment", nth=-1)


@story
def tutorial(lang):
    for game in GAMES:
        yield game, settled(sw.tutorial(game, steps=range(2, 9), lang=lang)._screen)
    screen = settled(sw.tutorial("volle-wolle", lang=lang)._screen)
    yield "wrong move", send(screen, "move", moves(screen)[-1])
    yield "step done", settled(press(screen, "show"))


@story
def charts(lang):
    high, twelve = ROLL.total >= 20, ROLL[2] == 12
    yield "odds", sw.OddsTable(high, given=twelve, lang=lang)._screen
    yield "odds compared", sw.OddsTable(TWO.total, ROLL.total, sw.dice("3d6").total, lang=lang)._screen
    poll = sw.coin(100, p=0.52).count("heads")
    yield "fluctuation interval", sw.OddsTable(poll, interval=0.95, normal=True, lang=lang)._screen
    yield "three events", sw.TwoWayTable(high, twelve, ROLL[0] > 4, lang=lang)._screen
    yield "odds of a bag", sw.OddsTable(HAND.count("wolf"), lang=lang)._screen
    yield "grid", sw.OutcomeGrid(TWO.total, given=TWO[0] >= 3, lang=lang)._screen
    yield "grid of draws", sw.OutcomeGrid(HAND.count("wolf") >= 1, lang=lang)._screen
    yield "grouped grid", sw.OutcomeGrid(sw.dice("5d6").total >= 20, lang=lang)._screen
    grid = sw.OutcomeGrid(high, lang=lang)._screen
    yield "layers", grid
    yield "one layer", press(grid, "layer", "3")
    yield "tree", sw.Tree(HAND.count("wolf") >= 1, lang=lang)._screen
    yield "folded tree", press(sw.Tree(sw.dice("3d6").total >= 10, lang=lang)._screen, "fold")
    crossed = sw.TwoWayTable(high, twelve, lang=lang)._screen
    yield "two-way table", press(crossed, "given column")
    yield "venn", press(press(crossed, "view", "venn"), "region", "first")
    yield "wide two-way table", press(sw.TwoWayTable(TWO.highest, TWO.total, lang=lang)._screen, "cell")
    prize = sw.spinner({"red": 1, "blue": 2}).then({"red": sw.coin(2).count("heads"), "blue": 0})
    yield "a staged trial", sw.Simulation(prize, seed=2, lang=lang).run(1)._screen
    yield "no trials", sw.Simulation(high, seed=1, lang=lang)._screen
    yield "trials", sw.Simulation(ROLL.total, seed=1, lang=lang).run(1000)._screen


@story
def predict(lang):
    screen = sw.Predict("How likely is a double?", TWO[0] == TWO[1], seed=1, lang=lang)._screen
    yield "before", screen
    yield "after", submit(screen, "commit", typed="1/4")
    screen = sw.Predict("Which total comes most?", TWO.total, seed=1, lang=lang)._screen
    yield "a value", press(screen, "pick")
    yield "hands", press(press(screen, "mode", "hands"), "raise", nth=3)
    yield "after hands", submit(screen, "commit")


@story
def class_data(lang):
    yield "empty", sw.ClassData(None, TWO.total, lang=lang)._screen
    screen = sw.ClassData({"Owls": [7, 9, 12, 18, 18], "Foxes": [20, 25, 11]}, ROLL.total, lang=lang)._screen
    yield "pooled", submit(screen, "type", group="Owls", results="4 31")
    yield "asking", submit(screen, "paste", text="Roll,Guess,Actual\n1,7,9\n2,8,31\nPeak,8,9")


@story
def exercises(lang):
    def posed(question, **options):
        return sw.Exercise("What do you find?", question, hint="Count.", lang=lang, **options)._screen

    screen = posed(ROLL.total >= 20)
    yield "slip and hint", press(submit(screen, "answer", typed="0.71"), "hint")
    yield "right", submit(screen, "answer", typed="55/192")
    screen = posed(TWO.total)
    for typed in "123":
        submit(screen, "answer", typed=typed)
    yield "out of tries", screen
    yield "count", submit(posed(TWO.total == 7, ask="count"), "answer", typed="seven")
    yield "choice", press(posed({"A seven": TWO.total == 7, "A two": TWO.total == 2}), "pick", nth=1)
    yield "reason", submit(posed(None), "answer", typed="There are more ways to make 7.")
    match = played("volle-wolle", until=lambda match: match.legal_moves()[0].startswith("keep"))
    screen = posed(match, best=match.legal_moves()[0])
    yield "best move", send(screen, "move", match.legal_moves()[1])
    pair = TWO[0] == 6, TWO.total >= 10
    for ask, question in {"tree": HAND, "grid": TWO.total, "venn": pair, "table": pair}.items():
        screen = posed(question, ask=ask)
        typed = {cell.name: screen.voice().say(cell.written) for cell in screen.task.cells}
        yield ask, submit(screen, "answer", **{**typed, screen.task.cells[0].name: "0"})


@story
def class_work(lang):
    """It writes in the working folder."""
    folder = Path(f"handed in {lang}")
    folder.mkdir(exist_ok=True)
    book = sw.Workbook("Two dice", lang=lang, file=f"work-{lang}.json")
    match = played("volle-wolle", until=lambda match: match.legal_moves()[0].startswith("keep"))
    widgets = [
        sw.Exercise("A seven?", TWO.total == 7, lang=lang),
        sw.Exercise("Why?", None, lang=lang),
        sw.Predict("A double?", TWO[0] == TWO[1], seed=1, lang=lang),
        sw.ClassData(None, TWO.total, lang=lang),
        sw.play(match, lang=lang),
    ]
    number, reason, guess, rolls, table = (book.add(widget)._screen for widget in widgets)
    bar = book._screen
    for n, typed in enumerate(["1/6", "5/6", "1/11"]):
        submit(number, "answer", typed=typed)
        submit(reason, "answer", typed="There are six ways.")
        submit(guess, "commit", typed=typed)
        press(rolls, "tally", nth=n)
        send(table, "move", moves(table)[n])
        send(bar, f"name {bar.keeper.pupils}", f"Pupil {n + 1}")
        book.hand_in(folder)
        if n == 0:
            yield "bar", bar
            send(bar, f"name {bar.keeper.pupils}", "Pupil 4")
            yield "bar that asks whose work it is", bar
            send(bar, f"name {bar.keeper.pupils}", "Pupil 1")
        book.new_pupil()
    yield "question that asks who is there", number
    (folder / "broken.json").write_text("{")
    yield "empty grid", book.collect()._screen
    grid = book.collect(folder)._screen
    yield "grid", grid
    yield "pupil", press(grid, "pupil")
    yield "answer", press(grid, "cell", nth=5)
    for n in range(len(widgets)):
        yield f"question {n + 1}", press(grid, "question", str(n))
        send(grid, "shut" if grid.guest is None else "leave")


def sheets(lang):
    asked = [(TWO.total == 7, None), (TWO.total, "grid"), (HAND, "tree"), (None, None)]
    asked += [((TWO[0] == 6, TWO.total >= 10), ask) for ask in ("venn", "table")]
    return sw.worksheets([sw.Exercise("Find it.", each, ask=ask, lang=lang) for each, ask in asked], pupils=2)


@story
def worksheets(lang):
    yield "first sheet", sheets(lang)._screen
