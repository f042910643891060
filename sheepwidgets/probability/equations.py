"""Solve a chain's equations exactly. They are sparse, and stay in whole numbers until the last step."""

from collections import defaultdict
from fractions import Fraction
from heapq import heapify, heappop, heappush
from math import gcd, lcm

from .limits import Budget

CONSTANT = -1
Equation = dict[int, int]
"""{unknown: its coefficient}, with the term that has no unknown under CONSTANT. The sum is zero."""


def solve(equations: dict[int, Equation], budget: Budget) -> dict[int, Fraction]:
    """Each unknown has its own equation, in which it never cancels out. The equations are used up."""
    users: defaultdict[int, set[int]] = defaultdict(set)
    for owner, equation in equations.items():
        for unknown in equation:
            users[unknown].add(owner)

    def new_terms(unknown: int) -> int:
        return (len(equations[unknown]) - 1) * (len(users[unknown]) - 1)

    waiting = [(new_terms(unknown), unknown) for unknown in equations]
    heapify(waiting)
    solved: list[tuple[int, int, Equation]] = []
    while waiting:
        cost, unknown = heappop(waiting)
        if unknown not in equations:
            continue
        if new_terms(unknown) > cost:
            heappush(waiting, (new_terms(unknown), unknown))
            continue
        pivot = equations.pop(unknown)
        for other in pivot:
            users[other].discard(unknown)
        lead = pivot.pop(unknown)
        solved.append((unknown, lead, pivot))
        for user in users.pop(unknown):
            words = lead.bit_length() // 30
            budget.spend((len(pivot) + len(equations[user])) * (8 + words + words**2 // 100) // 32)
            equations[user] = _without(unknown, equations[user], lead, pivot)
            for other in pivot:
                users[other].add(user)
            heappush(waiting, (new_terms(user), user))
    values = {CONSTANT: Fraction(1)}
    for unknown, lead, pivot in reversed(solved):
        common = lcm(*(values[other].denominator for other in pivot))
        budget.spend(len(pivot) * (1 + common.bit_length() // 1000) ** 2)
        top = sum(
            n * values[other].numerator * (common // values[other].denominator) for other, n in pivot.items()
        )
        values[unknown] = Fraction(-top, lead * common)
    del values[CONSTANT]
    return values


def _without(unknown: int, equation: Equation, lead: int, pivot: Equation) -> Equation:
    times = equation.pop(unknown)
    shared = gcd(lead, times)
    lead, times = lead // shared, times // shared
    merged = {other: n * lead for other, n in equation.items()}
    for other, n in pivot.items():
        merged[other] = merged.get(other, 0) - n * times
    common = gcd(*merged.values())
    return merged if common == 1 else {other: n // common for other, n in merged.items()}
