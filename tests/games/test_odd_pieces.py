"""The bots, the hints and the pictures, with pieces that they were not tuned on."""

import pytest

import sheepwidgets as sw
from sheepwidgets.core.luck import Luck
from sheepwidgets.core.turns import next_bot_move
from sheepwidgets.present.presenter import presenter_of
from tests.games.odd_pieces import ODD_PIECES


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", ODD_PIECES)
def test_every_bot_plays_to_the_end_and_each_hint_is_legal(game, seed):
    luck = Luck(game, seed)
    options = {option: make(luck, 3) for option, make in ODD_PIECES[game].items()}
    options |= {} if game == "wooly-bully" else {"rounds": 2}
    bots = [sw.bot(game, level) for level in ("strong", "steady", "random")]
    match = sw.Match(game, bots, seed=seed, options=options)
    presenter = presenter_of(match.rules)
    while not match.is_over:
        if match.to_move == 2:
            hint = presenter.hint(match.view(2), match.legal_moves())
            assert hint.move.split("; ")[0] in match.legal_moves()
        match.apply(next_bot_move(match.setup, match.position))
    assert match.winners() and match.svg().startswith("<svg") and "{" not in match.text(lang="fr")
