"""Typed answers, with the marks that they deserve. Run this file to print the scores, and what was missed."""

from collections import Counter
from pathlib import Path

import sheepwidgets as sw

TWO, FOUR = sw.dice("2d6"), sw.dice("4d6")
QUESTIONS = {
    "three_eighths": sw.dice("d8").total <= 3,
    "one_sixth": TWO.total == 7,
    "a_six_in_four": FOUR.count(6) >= 1,
    "double_six": TWO.count(6) == 2,
    "two_reds": sw.draw({"red": 3, "blue": 2}, 2).count("red") == 2,
    "a_half": sw.dice("d6").total >= 4,
    "nearly_sure": sw.dice("50d6").count(6) >= 1,
    "mean_3d6": sw.dice("3d6").total,
    "mean_30d6": sw.dice("30d6").total,
    "mean_1750": TWO.total * 250,
    "mean_best_three": FOUR.total - FOUR.lowest,
    "mean_highest": TWO.highest,
    "mean_loss": sw.dice("d6").total - 4,
    "count_of_120": sw.dice("d10 + d12").total == 5,
    "count_1295": FOUR.total > 4,
}
CORPORA = sorted(Path(__file__).parent.glob("*.txt"))


def answers(corpus):
    for line in corpus.read_text("utf-8").splitlines():
        if line.startswith("@"):
            _, name, lang = line.split()
        elif not line.startswith("#"):
            deserved, _, texts = line.partition(": ")
            yield from ((name, lang, text, deserved) for text in texts.split(" | "))


def marked(corpus):
    """Each answer, with the mark that it deserves and the one that it gets."""
    for name, lang, text, deserved in answers(corpus):
        ask = "count" if name.startswith("count") else None
        task = sw.Exercise(name, QUESTIONS[name], ask=ask, lang=lang)._screen.task
        mark = task.mark(text)
        yield (name, lang, text), deserved, "right" if mark.correct else "wrong" if mark.counts else "back"


if __name__ == "__main__":
    for corpus in CORPORA:
        results = list(marked(corpus))
        for answer, deserved, got in results:
            if got != deserved:
                print(" ", *answer, f"is {deserved}, and was marked {got}")
        tally = Counter(f"{deserved} as {got}" for _, deserved, got in results)
        print(corpus.name, len(results), dict(sorted(tally.items())))
