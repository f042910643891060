import gc
import weakref

import pytest

import sheepwidgets as sw
from sheepwidgets.charts.tree import folding
from sheepwidgets.charts.tree.drawing import address
from sheepwidgets.charts.tree.screen import TreeScreen
from sheepwidgets.scene.screen import Preferences


@pytest.mark.parametrize("act", ["fold", "refold"])
def test_a_branch_that_is_folded_again_is_freed(act):
    tree = TreeScreen(sw.dice("8d6"), Preferences())
    first, twig = tree.picture(), folding.ends(tree.twigs())[-1]
    tree.receive({"act": "fold", "value": address(twig.path)})
    stage = weakref.ref(twig.branch.then)
    assert tree.picture() != first
    tree.receive({"act": act, "value": address(twig.path)})
    gc.collect()
    assert stage() is None
    assert tree.picture() == first
