"""What the contract tests need to know about the states of Une vie de chien."""


def pieces(state):
    """Every newspaper, wherever it is. Bones never run out."""
    piles = [*(dog.mouth for dog in state.dogs), *(items for _, items in state.ground)]
    return sorted([*state.papers, *(item.address for pile in piles for item in pile if item.address)])


def disguise(state, seat, luck):
    """The state with every address that the seat does not carry drawn again."""
    own = [item.address for number, dog in enumerate(state.dogs) if number == seat for item in dog.mouth]
    hidden = [address for address in pieces(state) if address not in own]
    cut = luck.below(len(hidden) + 1)
    swap = dict(zip(hidden, hidden[cut:] + hidden[:cut], strict=True))

    def swapped(items):
        return tuple(item._replace(address=swap.get(item.address, item.address)) for item in items)

    return state._replace(
        papers=tuple(sorted(swap[address] for address in state.papers)),
        dogs=tuple(dog._replace(mouth=swapped(dog.mouth)) for dog in state.dogs),
        ground=tuple((square, swapped(items)) for square, items in state.ground),
    )
