"""Input that is changed or cut, and what may come of reading it.

`STURDINESS=30 pytest tests/sturdiness` tries thirty times as much.
"""

import copy
import dis
import os
import re
import signal
from contextlib import contextmanager

from hypothesis import Phase, settings
from hypothesis import strategies as st

EFFORT = int(os.environ.get("STURDINESS", "1"))
ODD_TEXTS = [
    *"0 1 -1 +1 007 99 1000 1e999 1/0 0,5 1.5 nan inf true None ² ٣ ½ ß İ é 🐑 % / ; : , = - ? d".split(),  # noqa: SIM905
    *["", " ", "\t", "\n", "\r", "\0", "\xa0", "\ufeff", "\ud800", '"', "\\", "{0}", "<b>", "[]", "{}"],
    *["9" * 30, "9" * 5000, "0x" + "f" * 5000, "[" * 3000, "a" * 20_000, "1 " * 3000],
]
ODD_VALUES = [None, True, -1, 0, 1, 2, 99, 10**30, 1.5, [], {}, [[]], [None], [0], ["0"], {"": {}}]
_PIECE = re.compile(r"[0-9]+|[^\W0-9]+|.", re.DOTALL)
_HANG = 20
"""Seconds of processor time, which other programs do not use up. Reading takes milliseconds."""


def examples(count):
    return settings(max_examples=count * EFFORT, phases=[Phase.generate])  # a seed has no simpler form


def spoil(text, luck):
    """Cut the text short, or drop, repeat, replace or add a word, a number or a sign."""
    pieces = _PIECE.findall(text) or [""]
    at = luck.randrange(len(pieces))
    if (words := [n for n, piece in enumerate(pieces) if piece.isalnum()]) and luck.random() < 0.6:
        at = luck.choice(words)
    here, odd = pieces[at], luck.choice(ODD_TEXTS)
    if luck.random() < 0.1:
        return "".join(pieces[:at])
    pieces[at] = luck.choice(["", here * 2, odd, odd, here + odd, luck.choice(pieces)])
    return "".join(pieces)


def spoil_bytes(data, luck):
    # A zip keeps its table of contents at the end.
    at = luck.randrange(luck.choice([0, max(0, len(data) - 300)]), len(data))
    odd = luck.choice([b"\0", b"\xff", b"\xff" * 4, luck.randbytes(1)])
    return luck.choice(
        [data[:at], data[:at] + data[at + 1 :], *[data[:at] + odd + data[at + len(odd) :]] * 4]
    )


def spoil_data(data, luck):
    """Change one part of nested lists and dicts, so that it still parses and the checks are reached."""
    holder = data = copy.deepcopy(data)
    while True:
        key = luck.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        old = holder[key]
        if not (isinstance(old, dict | list) and old and luck.random() < 0.85):
            break
        holder = old
    if luck.random() < 0.1:
        del holder[key]
    elif isinstance(old, str) and luck.random() < 0.6:
        holder[key] = spoil(old, luck)
    else:
        holder[key] = luck.choice(luck.choice([ODD_VALUES, ODD_VALUES, ODD_TEXTS]))
    return data


LUCK = st.randoms(use_true_random=True)
"""Seeded by Hypothesis. Its own choices favour the start of a text, where these are spread evenly."""


def is_ours(error):
    """Whether a `raise` in the package made it, in words that are not those of a built-in such as `int`."""
    cause = error.__context__
    is_built_in = type(cause) in (ValueError, TypeError) or isinstance(cause, UnicodeError)
    if is_built_in and str(cause)[:40] in str(error) and not is_ours(cause):
        return False
    last = error.__traceback__
    while last.tb_next:
        last = last.tb_next
    is_raised = dis.opname[last.tb_frame.f_code.co_code[last.tb_lasti]] == "RAISE_VARARGS"
    return is_raised and last.tb_frame.f_globals["__name__"].startswith("sheepwidgets.")


class Hang(BaseException):
    pass


@contextmanager
def read_or_refused():
    """Lets a result or our own short error pass, and nothing else."""

    def give_up(*_):
        raise Hang

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _HANG)
    try:
        yield
    except (ValueError, TypeError) as error:
        if not (is_ours(error) and 10 < len(str(error)) < 1000):
            raise
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
