import sheepwidgets as sw


def play_on(match, moves=10_000, seed=0):
    bot = sw.bot(type(match.rules), "random", seed=seed)
    for _ in range(moves):
        if match.is_over:
            break
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    return match


def events(match):
    return [str(event) for event in match.history]
