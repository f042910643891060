"""Small games as a teacher would write them."""

import sheepwidgets as sw

LADDERS = {1: 38, 4: 14, 9: 31, 21: 42, 28: 84, 36: 44, 51: 67, 71: 91, 80: 100}
SNAKES = {16: 6, 47: 26, 49: 11, 56: 53, 62: 19, 64: 60, 87: 24, 93: 73, 95: 75, 98: 78}
SMALL = {3: 11, 6: 17, 9: 18, 14: 4, 19: 8, 22: 20, 24: 16}


class Snakes(sw.Game):
    player_counts = (1, 2)

    def __init__(self, players, *, last=100):
        super().__init__(players)
        self.last, self.jumps = last, LADDERS | SNAKES if last == 100 else SMALL

    def start(self):
        return (0,) * self.players, 0, False

    def to_move(self, state):
        squares, turn, rolling = state
        return None if self.last in squares else "chance" if rolling else turn

    def legal_moves(self, state):
        return ["roll"]

    def outcomes(self, state):
        return {str(face): 1 for face in range(1, 7)}

    def apply(self, state, who, what):
        squares, turn, _ = state
        if what == "roll":
            return squares, turn, True
        to = squares[turn] + int(what)
        to = squares[turn] if to > self.last else self.jumps.get(to, to)
        return (*squares[:turn], to, *squares[turn + 1 :]), (turn + 1) % self.players, False

    def scores(self, state):
        return state[0]


class Horses(sw.Game):
    """Two dice move the horse of their total. Seat 0 backs the 7, and seat 1 the 6."""

    player_counts = (1, 2)

    def __init__(self, players, *, length=2, field=11):
        super().__init__(players)
        self.length, self.horses = length, [7, 6, 8, 5, 9, 4, 10, 3, 11, 2, 12][:field]

    def start(self):
        return (0,) * len(self.horses)

    def to_move(self, state):
        return None if self.length in state else "chance"

    def legal_moves(self, state):
        return []

    def outcomes(self, state):
        return {str(total): 6 - abs(total - 7) for total in range(2, 13)}

    def apply(self, state, who, what):
        total = int(what)
        return tuple(at + (horse == total) for horse, at in zip(self.horses, state, strict=True))

    def scores(self, state):
        return state[: self.players]

    def winners(self, state):
        return [seat for seat in range(self.players) if state[seat] == self.length]
