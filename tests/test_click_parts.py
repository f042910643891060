"""The benchmark's sharing out of a click's time."""

from benchmarks.click_parts import Parts, python_time, split


def span(name, start, length, tid=1):
    return {"name": name, "ts": 1000 * start, "dur": 1000 * length, "pid": 1, "tid": tid}


def mark(message, time):
    return {
        "name": "TimeStamp",
        "ts": 1000 * time,
        "args": {"data": {"message": message}},
        "pid": 1,
        "tid": 1,
    }


def test_each_moment_of_a_click_counts_once():
    events = [
        *(span("RunTask", 0, 3), span("EventDispatch", 1, 2), mark("clicked", 1.5)),
        span("Paint", 5, 1),  # while Python works
        *(
            span("RunTask", 10, 8),
            span("Layout", 12, 3),
            span("UpdateLayoutTree", 13, 1),
            mark("changed", 17),
        ),
        *(span("Paint", 20, 2), span("Paint", 20.5, 1), span("Paint", 19, 4, tid=2), mark("painted", 24)),
        span("Paint", 30, 2),
    ]
    assert split(events, [23], [4]) == Parts(total=23, python=4, script=7, rendering=5)


def test_a_click_that_draws_its_own_result_counts_once():
    events = [span("RunTask", 0, 9), span("EventDispatch", 1, 7), mark("clicked", 1.5), span("Layout", 3, 3)]
    events += [mark("changed", 7), span("Paint", 10, 2), mark("painted", 13)]
    assert split(events, [12], [0]) == Parts(total=12, python=0, script=5, rendering=5)


def test_python_is_timed_from_busy_to_its_first_answer():
    sent = [("status", 1), ("status", 20), ("comm_msg", 26), ("comm_msg", 40), ("status", 41)]
    messages = [f'{{"msg_type": "{kind}", "date": "2000-01-01T00:00:00.{ms:03}Z"}}' for kind, ms in sent]
    assert python_time(messages) == 6
