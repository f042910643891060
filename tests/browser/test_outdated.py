"""What the front end does for an old browser, and for a line of text that is too short."""

from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser.bare import Bare


def test_a_browser_that_is_too_old_gets_advice_in_place_of_the_widget(lab):
    with Bare(lab.browser) as bare:
        bare.page.evaluate("void (CSS.supports = (need) => !need.includes(':has'))")
        bare.show(sw.play("volle-wolle", 2))
        expect(bare.output).to_contain_text("This browser is too old")
        expect(bare.output.locator(".root")).to_have_count(0)


def test_a_fraction_stays_on_one_line_with_what_it_equals(lab):
    with Bare(lab.browser) as bare:
        bare.show(sw.Simulation(sw.dice("d8 + d10 + d12").total)._screen)
        assert "71/960\xa0≈\xa07.4%" in bare.page.locator(".working").text_content()
