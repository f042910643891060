"""Every public call, and every widget. A row is written once, and is run in each place on both inputs."""

from typing import NamedTuple


class Call(NamedTuple):
    names: str
    """What it times, as in the reference: an entry, and then its members."""
    code: str
    before: str = ""
    """Not timed."""

    @property
    def needs_a_computer(self) -> bool:
        """The site has no pandas, and opens no room."""
        return "to_pandas" in self.code or "sw.Room" in self.before + self.code


_TOTAL, _EVENT = "sw.dice(DICE).total", "sw.dice(DICE).total >= size(9, 101)"
_TWO = "sw.dice('2d6').total"
_CHAIN = "sw.chain(size(2, 25), ruin(size(5, 60)))"
_PLAYOUT = "sw.playout(Race, ['random'] * 2, options={'length': size(8, 25)})"
_CROSSED = "*(lambda roll: (roll.highest, roll.lowest))(sw.dice(size('2d4', '5d10')))"
_ASKED = f"sw.Exercise('How likely?', {_EVENT})"
_DATA = f"sw.ClassData('class.csv', {_TWO})"
_LESSON = "book = sw.lesson(LESSON)"
_OWN_BOOK = "book = sw.Workbook(DICE, dice='2d6').go_on('Pupil 1')"
_FULL_BOOK = f"{_OWN_BOOK}; [book.add(sw.Exercise(f'{{n}}?', {_TOTAL} > n)) for n in range(size(3, 30))]"
_GRID = "sw.lesson(LESSON).collect('handed in')"
_BOTS = "sw.tournament('volle-wolle', [sw.bot('volle-wolle')] * size(2, 4), games=size(5, 40))"
_PIG = "match = played('pig', 2, size(2, 40))"
_ROOM = "sw.Room(book, host='127.0.0.1')"
_KIT = (
    "k = sw.kit; k.Board(k.Track(size(10, 100)), k.Ladder(3, 8), k.Snake(9, 5), k.Arrow(4, 7), k.Dice(), "
    "[k.Token(n, seat=0) for n in range(size(2, 40))], k.Card('Q', 'hearts'), k.Label('Go'), "
    "k.Button('Roll', play='roll')); k.Board(k.Grid(size(3, 12), 8), k.Square((1, 1), '+2'))"
)


def _of_a_game(name: str, game: str, most: int) -> list[Call]:
    match, seats = f"match = sw.load('{name}.json')", f"size(2, {most})"
    bots = f"['Pupil 1'] + [sw.bot('{game}', size('steady', 'strong'))] * size(1, {most - 1})"
    fresh = f"match = played('{game}', {seats}, size(2, 30)); seat = match.to_move"
    limit = ", options={'rounds': 20}" * (name == "dogs")
    return [
        Call("play", f"show(sw.play('{game}', {seats}, seed=3))"),
        Call(
            "Table match play show",
            "table.play(); show(table.play(table.match.legal_moves()[-1]).show(0))",
            f"table = sw.play('{game}', {bots}, seed=3)",
        ),
        Call("tutorial", f"show(sw.tutorial('{game}', lang=size('en', 'fr')))"),
        Call("Tutorial play", f"sw.tutorial('{game}', lang=size('en', 'fr')).play()"),
        Call("player_aid, PlayerAid save", f"sw.player_aid('{game}', lang=size('en', 'fr')).save('a.html')"),
        Call("load", f"sw.load('{name}.json')"),
        Call("Stepper match", "show(stepper := sw.Stepper(match)); stepper.match", match),
        Call("Stepper save_html", f"sw.Stepper(match).save_html('{name}.html')", match),
        Call("Review", "show(sw.Review(match))", match),
        Call("review, Reviewed, Record", "sw.review(match).records[0].kind", match),
        Call("Match save text svg", "match.save('again.json'), match.text(), match.svg()", match),
        Call("Match view odds legal_moves", "match.view(seat), match.odds(seat), match.legal_moves()", fresh),
        Call("bot", f"sw.bot('{game}', 'strong')(match.view(seat), match.legal_moves())", fresh),
        Call("tournament", f"sw.tournament('{game}', [sw.bot('{game}')] * 2, games=size(1, 4))"),
        Call("check_game, Report", f"sw.check_game('{game}', players={seats}, games=1{limit}).games"),
        Call("Simulation run", f"sw.Simulation(sw.playout('{game}', ['steady'] * 2)).run(size(1, 3))"),
    ]


CALLS = [
    Call("dice, P", f"sw.P({_EVENT})"),
    Call("die", "sw.P(sw.die({'H': 3, 'T': 2}, n=size(2, 250)).count('H') >= size(1, 140))"),
    Call("draw", "sw.P(sw.draw({'red': 70, 'blue': 45, 'green': 9}, size(2, 40)).count('red') == 2)"),
    Call("chance", "sw.P(sw.chance(0.35).repeated(size(2, 300)).count(True) >= 2)"),
    Call("spinner", "sw.E(sw.spinner({n: n for n in range(1, size(4, 38))}).repeated(size(2, 12)).total)"),
    Call("coin, quantile", "sw.quantile(sw.coin(size(10, 900), p=0.47).count('heads'), 0.975)"),
    Call("cards, Cards ranks suits", "h = sw.cards(size(2, 7)); sw.E(h.ranks.distinct - h.suits.distinct)"),
    Call("pick", "sw.E(sw.pick({(n, n % 7): n for n in range(1, size(5, 900))}, fields=('a', 'b'))['b'])"),
    Call("joint", f"sw.distribution(sw.joint({_TOTAL}, {_TOTAL}))"),
    Call("E, variance", f"sw.E({_TOTAL}), sw.variance({_TOTAL})"),
    Call("cases", "sw.cases(sw.draw(range(1, size(9, 50)), size(2, 6)), ordered=False)"),
    Call("distribution, Distribution to_pandas", f"sw.distribution({_TOTAL}).to_pandas()"),
    Call("Items total highest lowest", "r = sw.dice(DICE); sw.E(r.total), sw.E(r.highest - r.lowest)"),
    Call("Items count distinct", "r = sw.dice(DICE); sw.E(r.count(6)), sw.E(r.distinct)"),
    Call("Items pattern sorted", "r = sw.dice(DICE); sw.distribution(r.pattern), sw.E(r.sorted[-2:].total)"),
    Call("Items map", "sw.E(sw.dice(size('2d6', '6d6')).map(max))"),
    Call("Items map", "sw.E(sw.dice(size('2d6', '4d6')).map(slow))"),
    Call("Variable map is_in named", f"sw.P({_TOTAL}.map(lambda n: n % 7).named('rest').is_in([0, 3]))"),
    Call(
        "Variable repeated then",
        f"sw.E({_TOTAL}.repeated(3).total), sw.E({_TOTAL}.then(lambda n: sw.dice([n]).total))",
    ),
    Call("Event named repeated wait", f"e = ({_EVENT}).named('high'); sw.E(e.wait()), e.repeated(20)"),
    Call("Event then", f"sw.P(({_EVENT}).then({{True: sw.chance(0.9), False: sw.chance(0.1)}}))"),
    Call("chain, Chain end steps", f"c = {_CHAIN}; sw.P(c.end == 0), sw.E(c.steps)"),
    Call("Chain after svg", f"c = {_CHAIN}; sw.E(c.after(size(3, 100))), c.svg()"),
    Call("playout, Playout winner, Game start to_move legal_moves", f"sw.P({_PLAYOUT}.winner == 0)"),
    Call("Playout scores moves, Game outcomes apply scores", f"g = {_PLAYOUT}; sw.E(g.moves), g.scores"),
    Call("playout", "refused(lambda: sw.E(sw.playout(Race, ['random'] * 4, options={'length': 60}).moves))"),
    Call(
        "OddsTable variables event svg", f"show(c := sw.OddsTable({_EVENT})); c.variables, c.event, c.svg()"
    ),
    Call("OddsTable to_pandas", f"sw.OddsTable({_EVENT}).to_pandas()"),
    Call("OutcomeGrid svg", "show(c := sw.OutcomeGrid(sw.dice(size('2d6', '3d12')).total > 8)); c.svg()"),
    Call("TwoWayTable svg", f"show(c := sw.TwoWayTable({_CROSSED})); c.svg()"),
    Call("TwoWayTable to_pandas", f"sw.TwoWayTable({_CROSSED}).to_pandas()"),
    Call("Tree svg", f"show(c := sw.Tree({_EVENT})); c.svg()"),
    Call("Tree", "show(sw.Tree(sw.dice(size('5d12', '100d365')).distinct))"),
    Call("Tree", f"show(sw.Tree({_CHAIN}.end))"),
    Call(
        "Simulation run reset svg", f"c = sw.Simulation({_TOTAL}).run(size(100, 10**6)); c.svg(), c.reset()"
    ),
    Call("Simulation run", f"show(sw.Simulation({_CHAIN}.steps).run(size(100, 3000)))"),
    Call("Simulation run", "show(sw.Simulation(sw.dice('20d6').map(slow)).run(size(10, 700)))"),
    Call("Simulation to_pandas", f"sw.Simulation({_TOTAL}).run(1000).to_pandas()"),
    Call("Exercise answer svg", f"show(q := {_ASKED}); q.answer('1/3').svg()"),
    Call("check_answer, Checked", f"sw.check_answer('5/6', {_EVENT}).slip"),
    Call("Predict guess svg", f"show(q := sw.Predict('How likely?', {_EVENT})); q.guess('20%').svg()"),
    Call("ClassData data enter svg", f"show(c := {_DATA}); c.enter([7, 4], 'Team 1').svg(), c.data"),
    Call("ClassData to_pandas, ClassResults to_pandas", "c.to_pandas(), c.data.to_pandas()", f"c = {_DATA}"),
    Call(
        "read_class_data, ClassResults values notes to_csv",
        f"data = sw.read_class_data('class.csv', {_TWO}); data.values, data.notes, data.to_csv()",
    ),
    Call("Workbook add say dice go_on", f"{_FULL_BOOK}; book.say('Roll **two** dice.'), book.dice"),
    Call("Workbook hand_in new_pupil", "book.hand_in('.'), book.new_pupil()", _FULL_BOOK),
    Call("worksheets", f"sw.worksheets([{_ASKED}] * size(2, 12), pupils=PUPILS).html"),
    *(Call("lesson", f"show(sw.lesson({n}, lang=size('en', 'fr')).key())") for n in range(1, 13)),
    Call("Lesson show", "show(sw.lesson(3, dice=size('2d6', '3d12')).show('game'))"),
    Call("Lesson save_for_pupils", "book.save_for_pupils('pupils.ipynb')", _LESSON),
    Call("Workbook key", "show(book.key())", _LESSON),
    Call(
        "Workbook worksheets, Printable html key_html save",
        "sheets = book.worksheets(PUPILS); sheets.html, sheets.key_html, sheets.save('sheets.html')",
        _LESSON,
    ),
    Call("Workbook collect, Gradebook to_csv", f"show(grid := {_GRID}); grid.to_csv()"),
    Call("Gradebook to_pandas", "grid.to_pandas()", f"grid = {_GRID}"),
    Call(
        "Room url code teachers_link projectors_link collect close",
        f"r = {_ROOM}; r.url, r.code, r.teachers_link, r.projectors_link, r.collect(), r.close()",
        _LESSON,
    ),
    *_of_a_game("wool", "volle-wolle", 6),
    *_of_a_game("tiles", "wooly-bully", 4),
    *_of_a_game("dogs", "dogs-life", 6),
    Call("Table go_on", "refused(sw.play('pig', size(2, 4), seed=5).go_on)"),
    Call("Step", "sw.tutorial('pig', steps=[sw.Step('Roll.', move='roll', then=['chance: die 4'])])"),
    Call(
        "Match game players seed to_move is_over history scores winners",
        "m = match; m.game, m.players, m.seed, m.to_move, m.is_over, m.history, m.scores(), m.winners()",
        _PIG,
    ),
    Call(
        "Match play outcomes apply undo redo on_change",
        "m.on_change(id); m.play('roll'); m.outcomes(); m.apply('chance: die 4'); m.undo(); m.redo()",
        "m = sw.Match('pig', size(2, 4), chance='manual')",
    ),
    Call("review", "sw.review(match)", _PIG),
    Call("Review to_pandas", "sw.Review(match).to_pandas()", "match = sw.load('dogs.json')"),
    Call("Reviewed to_pandas", "found.to_pandas()", "found = sw.review(sw.load('wool.json'))"),
    Call("Result rates intervals svg", f"result = {_BOTS}; result.rates, result.intervals, result.svg()"),
    Call(
        "Result to_pandas",
        "result.to_pandas()",
        "result = sw.tournament('pig', [sw.bot('pig')] * 2, games=9)",
    ),
    Call(
        "Fault", "sw.tournament('pig', [lambda *_: 'fly', sw.bot('pig')], games=size(2, 200)).faults[0].match"
    ),
    Call("bid_odds, BidOdds", "from sheepwidgets.games.volle_wolle import bid_odds; bid_odds(size(14, 26))"),
    Call("kit, Board, Track, Grid, Square, Token, Arrow, Ladder, Snake, Dice, Card, Label, Button", _KIT),
    Call(
        "weighted, pin, alternatives",
        "p.pin({'a': p.weighted(dict.fromkeys(range(size(3, 900)), 1), name='a')}, position=object()); "
        f"p.alternatives({{'safe': {_TWO}, 'bold': {_TOTAL}}}, 'moves')",
        "import sheepwidgets.probability as p",
    ),
    Call("IllegalMove", "refused(lambda: match.play('go z99'))", "match = sw.load('dogs.json')"),
    Call("BadFile", "refused(lambda: sw.load('class.csv'))"),
]

WIDGETS = [
    *(f"sw.play(sw.load('{name}.json'))" for name in ("wool", "tiles", "dogs")),
    "sw.play('volle-wolle', ['Pupil 1', *[sw.bot('volle-wolle', 'strong')] * size(1, 5)], seed=2)",
    "sw.play('wooly-bully', ['Pupil 1', *[sw.bot('wooly-bully', 'strong')] * size(1, 3)], seed=2)",
    "sw.play('dogs-life', ['Pupil 1', *[sw.bot('dogs-life', 'strong')] * size(1, 5)], seed=2)",
    "sw.play()",
    "sw.play('volle-wolle', size(2, 6), seed=4)",
    "sw.play('wooly-bully', size(2, 4), seed=4)",
    "sw.Stepper(sw.load('dogs.json'))",
    "sw.Review(sw.load('wool.json'))",
    "sw.tutorial(size('volle-wolle', 'dogs-life'))",
    f"sw.OddsTable({_EVENT})",
    "sw.OddsTable(sw.coin(size(10, 900), p=0.47).count('heads'), interval=0.95, normal=True)",
    "sw.OutcomeGrid(sw.dice(size('3d4', '3d12')).total)",
    f"sw.TwoWayTable({_CROSSED})",
    "(lambda r: sw.TwoWayTable(r[0] > 3, r.total > 8))(sw.dice(DICE))",
    "(lambda r: sw.TwoWayTable(r[0] > 3, r[1] > 4, r.total > 8))(sw.dice(DICE))",
    f"sw.Tree({_EVENT})",
    "sw.Tree(sw.draw({n: n for n in range(1, size(3, 15))}, 2))",
    f"sw.Simulation({_TOTAL}, seed=1)",
    "sw.Simulation(sw.dice(size('9d6', '20d6')).map(slow), seed=1)",
    "sw.Simulation(sw.playout(size('volle-wolle', 'wooly-bully'), ['steady'] * 2), seed=1)",
    f"sw.Exercise('How likely?', {_EVENT}, hint='Count.')",
    "sw.Exercise('Which?', {str(n): n == 1 for n in range(size(2, 9))})",
    f"sw.Predict('How likely?', {_EVENT})",
    f"sw.Predict('Which total?', {_TOTAL})",
    _DATA,
    f"sw.ClassData(None, {_TOTAL})",
    "sw.Exercise('Fill in.', sw.dice(size('2d2', '2d6')).total, ask='grid')",
    "sw.lesson(LESSON)",
    "sw.lesson(LESSON).worksheets(PUPILS)",
    _GRID,
]
"""Each is made, and then a finger tries every kind of action that it offers."""

ROOMS = ["sw.lesson(1)", "sw.lesson(LESSON)", "'volle-wolle'", "size('wooly-bully', 'dogs-life')"]
"""What only a room has. A teacher and the pupils try every kind of action on their pages."""
