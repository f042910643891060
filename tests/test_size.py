import gc
from collections import Counter

from benchmarks.size import KINDS, SETUP, bundle, largest_notebook, make_and_close


def test_the_bundle_and_each_notebook_are_small():
    for size in bundle(), largest_notebook():
        assert size.is_met, size


def test_closed_widgets_leave_nothing_behind(tmp_path, monkeypatch):
    def objects_after(widgets):
        make_and_close(widgets, names)
        return Counter(type(each).__name__ for each in gc.get_objects())

    monkeypatch.chdir(tmp_path)
    names = {}
    exec(SETUP, names)
    # The first round imports, which empties the caches of isinstance, and the second fills them again.
    before = objects_after(2 * len(KINDS))
    left = objects_after(5 * len(KINDS)) - before
    # Each kind is made five times, so one that leaks leaves at least five of something.
    assert {kind: count for kind, count in left.items() if count >= 5} == {}
