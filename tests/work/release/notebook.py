"""A workbook with every kind of question. Version 0.1.0 ran it too, to write the files beside it."""

import sheepwidgets as sw


def every_kind(seven="What is the chance of a seven?"):
    roll, bag = sw.dice("2d6"), sw.draw({"red": 3, "blue": 2}, 2)
    book = sw.Workbook("Every kind")
    widgets = [
        sw.play("volle-wolle", 3),
        sw.play("pig", seed=4),
        sw.Exercise(seven, roll.total == 7),
        sw.Exercise("How many doubles?", roll[0] == roll[1], ask="count"),
        sw.Exercise("An even total, after a six?", roll.total.map(lambda n: n % 2) == 0, given=roll[0] == 6),
        sw.Exercise("The mean?", roll.total),
        sw.Exercise("Two reds?", bag.count("red") == 2),
        sw.Exercise("Which?", {"six": False, "seven": True}),
        sw.Exercise("Explain your answer.", None),
        sw.Exercise("The best move?", sw.Match("volle-wolle", seed=1), best="bid 14"),
        sw.Exercise("The tree.", bag, ask="tree"),
        sw.Exercise("The grid.", roll.total, ask="grid"),
        sw.Exercise("The circles.", (roll[0] == 6, roll.total == 7), ask="venn"),
        sw.Exercise("The table.", (roll[0] == 6, roll.total == 7), ask="table"),
        sw.Predict("A double?", roll[0] == roll[1]),
        sw.Predict("The likeliest?", roll.total, hands=True),
        sw.ClassData([7, 8], roll.total),
    ]
    return book, [book.add(widget) for widget in widgets]
