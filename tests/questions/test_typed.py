from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import sheepwidgets as sw
from sheepwidgets.questions.exercise.own_numbers import exact_and_rounded
from sheepwidgets.questions.exercise.target import Target
from sheepwidgets.questions.exercise.task import WORDS, slip_label
from sheepwidgets.questions.typed import LONGEST, meanings_of, read_number
from sheepwidgets.words import Precise, Probability, Voice
from tests.questions.answers.score import CORPORA, marked

seeded = settings(deadline=None, derandomize=True, max_examples=200)
LANGS = st.sampled_from(["en", "fr"])


@pytest.mark.parametrize("corpus", CORPORA, ids=lambda path: path.stem)
def test_answers_as_pupils_type_them(corpus):
    results = list(marked(corpus))
    assert len(results) > 300
    assert [result for result in results if result[1] != result[2]] == []


def combined(parts):
    (left, a), sign, (right, b) = parts
    if sign in "/÷" and not b:
        return left, a
    value = a + b if sign == "+" else a - b if sign in "-−" else a * b if sign in "*x×" else a / b
    return f"({left}){sign}({right})", value


@seeded
@given(
    st.recursive(
        st.integers(0, 99).map(lambda n: (str(n), Fraction(n))),
        lambda part: st.tuples(part, st.sampled_from("+-−*x×/÷"), part).map(combined),
        max_leaves=8,
    ),
    LANGS,
)
def test_a_calculation_has_the_value_that_it_was_built_with(calculation, lang):
    assert read_number(calculation[0], lang).value == calculation[1]


PIECES = [*"0123456789 .,/%-+*^!()=:ce²½…·'", " sur ", " hundred ", " eighths", "P(", " or ", "000"]


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join), LANGS)
def test_any_jumble_gets_a_mark_that_can_be_said(text, lang):
    for kind in ("probability", "count", "mean", "value"):
        assert Voice(lang).say(Target(kind, Fraction(1), lang).mark(text).reason)


@pytest.mark.parametrize(
    "text",
    ["9^9^9", "99999!+1", "999!*999!+1", "1e99999", "99999c9999", "(" * 99 + "1" + ")" * 99, "1^" * 99 + "1"],
)
def test_what_is_too_large_is_not_worked_out(text):
    assert len(text) <= LONGEST
    assert meanings_of(text, "en") == []


def test_a_sum_of_rounded_paths_is_right_where_it_cannot_be_a_guess():
    one_red = sw.draw({"red": 4, "blue": 2}, 2).count("red") == 1
    for typed in ("0.534", "0.27 + 0.27", "0.67 × 0.4 + 0.33 × 0.8"):
        assert sw.check_answer(typed, one_red).correct
    assert "rounded along the way" in sw.check_answer("0.54", one_red).reason
    assert not any(sw.check_answer(typed, one_red).correct for typed in ("0.540", "0.536", "0.52", "0.55"))


def test_an_ambiguous_spelling_is_named():
    assert "1,75 ou 1750" in sw.check_answer("1,750", sw.dice("2d6").total * 250, lang="fr").reason
    assert "brackets" in sw.check_answer("1-5/6^4", sw.dice("4d6").count(6) >= 1).reason
    assert "odds" in sw.check_answer("1:5", sw.dice("d6").total == 6).reason


CHANCES = st.builds(
    lambda ways, more, is_opposite: abs(is_opposite - Fraction(ways, ways + more)),
    st.integers(1, 10**4),
    st.integers(1, 10**4) | st.integers(1, 10**40),
    st.booleans(),
)


@seeded
@given(CHANCES, LANGS)
def test_a_chance_is_accepted_as_we_write_it_and_as_python_does(chance, lang):
    voice, target = Voice(lang), Target("probability", chance, lang)
    rounded = [voice.say(Probability(chance, notation)) for notation in ("decimal", "percent")]
    written = [voice.say(Precise(chance)), voice.say(exact_and_rounded(chance))]
    written += [text for text in rounded if text[0] not in "<>"] + [str(float(chance))] * (float(chance) < 1)
    assert [text for text in written if not target.mark(text).correct] == []
    assert not any(target.mark(text).correct for text in ("1", "1.000", "100%", "0", "0.000"))


@seeded
@given(st.fractions(-(10**6), 10**6, max_denominator=10**5), LANGS)
def test_a_mean_is_accepted_as_we_write_it_and_never_as_a_whole_number(mean, lang):
    target = Target("mean", mean, lang, limits=(mean - 1, mean + 1))
    for written in Precise(mean), exact_and_rounded(mean):
        assert target.mark(Voice(lang).say(written)).correct
    assert target.mark(str(round(mean))).correct == (mean.denominator == 1)


def test_a_slip_at_a_limit_speaks_of_that_limit():
    said = sw.check_answer("3/36", sw.dice("2d6").total <= 4).reason
    assert said == "You left out 4 itself. Here, 4 counts, and so does anything below it."


def test_every_slip_has_a_label_that_agrees_with_its_pupils():
    slips = [key.removeprefix("slip.") for key in WORDS.messages("en") if key.startswith("slip.")]
    starts = {tuple(Voice("fr").say(slip_label(slip, n)).split()[0] for n in (1, 3)) for slip in slips}
    assert starts == {("a", "ont")}
