"""The reference is whole and up to date. scripts/check_examples.py runs its examples."""

import inspect
import pydoc

import griffe
import pytest
from IPython.core.oinspect import Inspector

import sheepwidgets as sw
from scripts import reference


@pytest.fixture(scope="module")
def package():
    return reference.load_package()


def test_every_public_name_and_argument_is_explained_and_shown(package):
    assert reference.gaps(package) == []


def test_the_committed_page_is_up_to_date(package):
    is_fresh = reference.PAGE.read_text("utf-8") == reference.page(package)
    assert is_fresh, "Run python -m scripts.reference"


def test_help_and_shift_tab_show_what_the_reference_does(package):
    for name in sw.__all__:
        thing, text = getattr(sw, name), package[name].docstring.value
        assert " ".join(text.split()) in " ".join(
            pydoc.render_doc(thing, renderer=pydoc.plaintext).replace(" |  ", " ").split()
        )
        assert Inspector(theme_name="nocolor").info(thing)["docstring"].strip() == text
        arguments = [] if inspect.ismodule(thing) else list(inspect.signature(thing).parameters)
        assert arguments == reference.arguments_of(package[name])


def test_each_kind_of_gap_is_found():
    code = '''
class Pen:
    """A pen.

    Args:
        sheep: How many.
        goats: How many.
    """
    def __init__(self, sheep, gate): ...
    def shut(self): ...
'''
    with griffe.temporary_visited_module(code, module_name="farm", docstring_parser="google") as farm:
        assert list(reference.gaps_in(reference.Entry("Pen", "shut"), farm["Pen"])) == [
            "farm.Pen does not explain `gate`.",
            "farm.Pen.shut has no docstring.",
            "farm.Pen explains `goats`, which it does not have.",
            "farm.Pen has no example.",
            "The example of farm.Pen does not show `shut`.",
        ]
