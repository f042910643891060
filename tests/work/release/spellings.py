"""Questions whose numbers version 0.1.0 wrote otherwise. It made handed-in/numbers.json from them."""

import numpy as np

import sheepwidgets as sw


def with_other_numbers():
    book, roll, faces = sw.Workbook("Numbers"), sw.dice("2d6"), np.arange(1, 7)
    events = [
        roll.total == np.int64(7),
        roll.total == np.int32(8),
        roll.total > np.float64(6.5),
        (roll.total >= np.int64(4)) & (roll[0] < 3),
        roll.total.is_in(faces[2:]),
        roll.count(faces[5]) == 1,
        (roll[0] / 3).is_in([1 / 3, 1]),
        (roll[0] / 10).is_in([0.1 + 0.2, 0.5]),
        roll[0] / 3 >= 1 / 3,
        roll.total.map(np.square) > 30,
        roll.total.map(np.sqrt) > 2.5,
        roll.total.map(lambda total: total * 0.1) > 0.65,
        sw.draw(list(faces), 2).total == 7,
        sw.draw(list(np.array(["wolf", "sheep", "sheep"])), 2).count("wolf") == 1,
        sw.draw({"wolf": np.int64(2), "sheep": np.int64(4)}, 2).count("wolf") == 1,
    ]
    return book, [book.add(sw.Exercise(f"Question {n}", event)) for n, event in enumerate(events)]
