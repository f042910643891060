"""Running a tournament: who enters, where the games are played, and the count."""

import linecache
from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from functools import partial

from sheepwidgets.analysis.executors import TASKS_IN_FLIGHT, check_executor, run_in_order
from sheepwidgets.analysis.tournament.referee import (
    FAULTS_KEPT,
    MOST_MOVES,
    WORDS,
    GameEnd,
    Mishap,
    play_games,
    start_game,
)
from sheepwidgets.analysis.tournament.result import Fault, Result
from sheepwidgets.core.bots import AnyBot, Bot, check_seed
from sheepwidgets.core.errors import quoted
from sheepwidgets.core.game import AnyGame
from sheepwidgets.core.options import whole_number
from sheepwidgets.core.seats import LONGEST_NAME, Seat, tidy_name
from sheepwidgets.core.setup import Setup
from sheepwidgets.present.match import Match
from sheepwidgets.words import Voice, language
from sheepwidgets.words.progress import progress as progress_bar
from sheepwidgets.words.refusals import refuses_in_its_lang

MOST_GAMES = 10_000_000
GAMES_A_TASK = 20
HOPELESS_AFTER = 3
"""If this many games are cut before any ends, the rest would take minutes to tell the same."""


@refuses_in_its_lang
def tournament(
    game: str | type[AnyGame],
    bots: Sequence[AnyBot],
    *,
    games: int = 1000,
    seed: int = 1,
    executor: Executor | None = None,
    options: Mapping[str, object] | None = None,
    lang: str = "en",
    progress: bool = True,
) -> Result:
    """Play bots against each other, all at one table, with the seats in rotation.

    Args:
        game: An id, a title or a game class.
        bots: One for each seat. A bot is a function of a view and the legal moves that returns a move.
        games: How many to play, from 1 to 10,000,000.
        seed: Decides every game's dice, cards and seating.
        executor: A `concurrent.futures.Executor` to share the work. The result is the same.
        options: The game's own options.
        lang: "en" or "fr", for the chart and the faults.
        progress: Whether a long run shows a progress bar.

    Examples:
        >>> result = sw.tournament("pig", [lambda view, moves: moves[-1], sw.bot("pig")], games=10)
    """
    voice = Voice(language(lang))
    games = whole_number("games", games, 1, MOST_GAMES)
    check_executor(executor)
    if not isinstance(progress, bool):
        raise TypeError(f"progress must be True or False, not {quoted(progress)}.")
    _check_bots(bots)
    names = _names(bots, voice)
    entry = Match(game, bots, seed=check_seed(seed), options=options).setup
    entry = replace(entry, seats=tuple(map(Seat, names, bots)))

    wins = [Fraction(0)] * len(bots)
    mishaps: Counter[int | None] = Counter()
    reported: dict[int, Mishap] = {}
    with (
        progress_bar("games", games, voice.lang, is_wanted=progress) as show,
        closing(_play_all(entry, games, voice.lang, executor)) as played,
    ):
        for number, (winners, mishap) in enumerate(played):
            for entrant in winners:
                wins[entrant] += Fraction(1, len(winners))
            if mishap:
                mishaps[mishap.entrant] += 1
                if mishaps[mishap.entrant] <= FAULTS_KEPT:
                    reported[number] = mishap
            if mishaps[None] == number + 1 == HOPELESS_AFTER < games:
                raise ValueError(voice.say(WORDS("hopeless", games=HOPELESS_AFTER, moves=MOST_MOVES)))
            show(number + 1)
    return Result(
        names=names,
        games=games,
        wins=list(map(float, wins)),
        forfeits=[mishaps[entrant] for entrant in range(len(bots))],
        unfinished=mishaps[None],
        faults=[_fault(entry, number, mishap, voice) for number, mishap in reported.items()],
        title=entry.rules.title,
        lang=voice.lang,
    )


def _check_bots(bots: object) -> None:
    if not isinstance(bots, list | tuple):
        raise TypeError(f"bots must be a list such as [my_bot, sw.bot(game)], not {quoted(bots)}.")
    for bot in bots:
        if not callable(bot):
            raise TypeError(
                f"{quoted(bot)} is not a bot. Pass a function of view and moves (its name, with no brackets "
                'or quotes), or one of ours such as sw.bot(game, "random").'
            )


def _names(bots: Sequence[AnyBot], voice: Voice) -> list[str]:
    names: list[str] = []
    for number, bot in enumerate(bots, 1):
        name = plain = _own_name(bot) or voice.say(WORDS("nameless", number=number))
        copies = 1
        while name in names:
            copies += 1
            name = f"{plain} ({copies})"
        names.append(name)
    return names


def _own_name(bot: object) -> str | None:
    if isinstance(bot, Bot):
        return bot.level
    if isinstance(bot, partial) and not hasattr(bot, "__name__"):
        return _own_name(bot.func)
    name = str(getattr(bot, "__name__", type(bot).__name__))
    return None if name == "<lambda>" else tidy_name(name[: LONGEST_NAME - len(" (99)")])


def _play_all(
    entry: Setup, games: int, lang: str, executor: Executor | None
) -> Generator[GameEnd, None, None]:
    """In the order of their numbers."""
    if executor is None:
        for number in range(games):
            yield from play_games(entry, range(number, number + 1), lang)
        return
    size = max(1, min(GAMES_A_TASK, games // TASKS_IN_FLIGHT))
    batches = (range(games)[first : first + size] for first in range(0, games, size))
    yield from run_in_order(executor, (partial(play_games, entry, batch, lang) for batch in batches))


def _fault(entry: Setup, number: int, mishap: Mishap, voice: Voice) -> Fault:
    """The line is read here, as another process may not have the text of a notebook's cell."""
    match = start_game(entry, number)
    for move in mishap.moves:
        match.happen(*move)
    line_number = mishap.place[1] if mishap.place else None
    return Fault(
        game=number + 1,
        entrant=mishap.entrant,
        reason=mishap.reason,
        line=(mishap.place and linecache.getline(*mishap.place).strip()[:200]) or None,
        line_number=line_number,
        match=match,
        _lang=voice.lang,
    )
