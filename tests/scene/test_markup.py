import pytest

from sheepwidgets.scene import Art, el, to_data, to_svg
from sheepwidgets.scene.markup import as_plain, marked_up, prose
from sheepwidgets.words import Voice


def elements(node):
    def inside(data):
        return [] if isinstance(data, str) else [data[:2], *(e for child in data[2:] for e in inside(child))]

    return inside(to_data(el("p", node), Voice()))[1:]


@pytest.mark.parametrize(
    "text",
    [
        "What is 2*3*4?",
        "You win $5 or $10.",
        "1. Roll a_b_c [twice]",
        '<img src=x onerror="alert(1)"> <b>_</b>',
        "[a](javascript:alert(1))",
    ],
)
def test_what_is_not_markup_stays_as_it_was_typed(text):
    assert marked_up(text) == text


@pytest.mark.parametrize(
    ("text", "plain", "tag"),
    [
        ("At **least** one", "At least one", "b"),
        (r"Find $P(A\cap B)$.", "Find P(A ∩ B).", "math"),
        (r"$\frac{1}{n+1}^2$", "1/(n + 1)^2", "mfrac"),
        (r"$\binom{49}{6}$", "(49; 6)", "mfrac"),
        ("| a | b |\n|---|---|\n| 1 | 2 |", "a b 1 2", "table"),
        ("Do:\n\n- this\n- that", "Do: this that", "li"),
        (r"$\frac{1}{$ is a slip", r"\frac{1}{ is a slip", "code"),
    ],
)
def test_markdown_and_latex_are_drawn_and_can_be_said_plainly(text, plain, tag):
    assert tag in [name for name, _ in elements(marked_up(text))]
    assert as_plain(text) == plain


def test_a_formula_carries_no_link_and_no_style():
    found = elements(marked_up(r"$\href{javascript:x}{a} \style{color:red}{b} \text{<script>}$"))
    assert not {"href", "style"} & {name for _, attributes in found for name in attributes}
    assert "script" not in [name for name, _ in found]


def test_a_still_picture_keeps_the_line_whole():
    scene = to_data(el("h2", "3. ", marked_up(r"Find **both**: $P(A\cap B)$.")), Voice())
    assert ">3. Find both: P(A ∩ B).<" in to_svg([(scene, 600)], Art(), "")


def test_prose_folds_what_details_folds():
    text = "## Count\n\n<details><summary><b>Try first</b></summary>\n\nIt is *one*.\n\n</details>\n\nNext."
    assert {"h2", "details", "summary", "em"} <= {name for name, _ in elements(prose(text))}
