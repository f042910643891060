"""Une vie de chien shows a way before it is walked."""

import pytest
from playwright.sync_api import expect

from tests.browser import gallery
from tests.browser.bare import Bare


@pytest.fixture
def phone(lab):
    with Bare(lab.browser, has_touch=True, width=360, height=640) as bare:
        yield bare


def walking(bare):
    """Shows a table, and gives the moves played from then on."""
    table = gallery.table_at("dogs-life", "en", offering="go")
    bare.show(table, paced=False)
    start = len(table.match.history)

    def played():
        bare.settle()
        return "; ".join(event.what for event in table.match.history[start:])

    return played


def square(bare, cost):
    target = bare.page.locator(f'.targets > [data-tip*=": {cost} point"]').first
    return target, target.locator("> path").first


@pytest.mark.parametrize("by", ["a second tap", "a double tap", "the button"])
def test_a_tap_shows_the_way_and_its_cost_before_it_is_walked(phone, by):
    played, go = walking(phone), phone.page.locator("[data-go]")
    (near, near_face), (far, face) = square(phone, 1), square(phone, 2)
    move, town = far.get_attribute("data-move"), phone.page.locator(".map").bounding_box()
    assert face.bounding_box()["width"] >= 36
    expect(go).to_be_hidden()
    near_face.tap()
    if by == "a double tap":
        box = face.bounding_box()
        for _ in range(2):
            phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    else:
        face.tap()
        expect(far.locator(".way")).to_have_css("display", "inline")
        expect(near.locator(".way")).to_have_css("display", "none")
        expect(go).to_contain_text("2 points")
        assert (played(), phone.page.locator(".map").bounding_box()) == ("", town)
        (go if by == "the button" else face).tap()
    assert played() == move
    expect(go).to_be_hidden()


def test_a_chosen_way_goes_at_a_tap_elsewhere_or_a_new_position(phone):
    played, go = walking(phone), phone.page.locator("[data-go]")
    square(phone, 2)[1].tap()
    phone.refresh()
    expect(go).to_contain_text("2 points")
    phone.page.locator("[data-own]").tap()
    expect(go).to_be_hidden()
    square(phone, 2)[1].tap()
    step = square(phone, 1)[0].get_attribute("data-move")
    phone.screen.match.play(step)
    phone.refresh()
    expect(go).to_be_hidden()
    assert (played(), phone.page.locator("[data-shown]").count()) == (step, 0)


@pytest.mark.parametrize("hand", ["mouse", "keyboard"])
def test_a_mouse_or_a_key_shows_the_way_and_walks_at_once(phone, hand):
    played = walking(phone)
    target, face = square(phone, 2)
    move = target.get_attribute("data-move")
    if hand == "mouse":
        face.hover()
    else:
        phone.page.keyboard.press("Shift")
        target.focus()
    expect(target.locator(".way")).to_have_css("display", "inline")
    face.click() if hand == "mouse" else phone.page.keyboard.press("Enter")
    assert played() == move
