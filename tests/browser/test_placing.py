"""Dragging a tile, a tile that is turned down, and the camera on a small screen."""

import pytest
from playwright.sync_api import expect

import sheepwidgets as sw
from tests.browser.bare import Bare

PHONE = {"width": 360, "height": 640, "has_touch": True, "is_mobile": True}
HOUSES = '[data-piece="t34b"]'


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, *, finger):
    (x, y), (to_x, to_y) = middle(page, start), middle(page, end)
    way = [(x + (to_x - x) * n / 4, y + (to_y - y) * n / 4) for n in range(5)]
    if finger:
        touch = page.context.new_cdp_session(page)
        for n, (x, y) in enumerate(way):
            kind = "touchMove" if n else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        expect(page.locator(".carried")).to_be_visible()
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(x, y)
        page.mouse.down()
        page.mouse.move(to_x, to_y, steps=4)
        expect(page.locator(".carried")).to_be_visible()
        page.mouse.up()
    expect(page.locator(".carried")).to_have_count(0)


@pytest.mark.parametrize("finger", [False, True])
def test_a_tile_is_dragged_stays_where_it_is_refused_and_is_dragged_on(lab, finger):
    with Bare(lab.browser, **(PHONE if finger else {})) as bare:
        bare.show(sw.tutorial("wooly-bully"), paced=False)
        page, ghost = bare.page, bare.page.locator("[data-ghost]")
        drag(page, HOUSES, ".banner", finger=finger)
        expect(ghost).to_be_hidden()

        drag(page, HOUSES, '[data-cell="0,1"]', finger=finger)
        expect(ghost).to_have_attribute("data-stay", "set")
        expect(page.locator(".help .keys")).to_be_visible(visible=not finger)
        page.locator("[data-place=lay]").click()
        expect(ghost).to_have_attribute("data-stay", "refused")
        expect(ghost).to_be_in_viewport()
        expect(page.locator(".note.error")).to_be_in_viewport()

        drag(page, '[data-cell="0,1"]', '[data-cell="1,0"]', finger=finger)
        expect(ghost).to_have_attribute("transform", "translate(100 0)")
        page.locator('[data-cell="1,0"]').click()
        page.locator("[data-place=lay]").click()
        expect(page.locator(HOUSES)).to_have_count(0)
        expect(ghost).to_be_hidden()
        assert bare.screen.solved == {0}


def test_a_tile_dropped_where_it_does_not_fit_is_shown_with_the_reason(lab):
    with Bare(lab.browser) as bare:
        bare.show(sw.tutorial("wooly-bully"), paced=False)
        page, ghost = bare.page, bare.page.locator("[data-ghost]")
        drag(page, '[data-piece="t4a"]', '[data-cell="1,0"]', finger=False)
        expect(ghost).to_have_attribute("data-stay", "refused")
        expect(page.locator(".note.error")).to_contain_text("village")
        page.locator("[data-act=show]").click()
        expect(ghost).to_be_hidden()
        expect(page.locator("[data-piece][aria-pressed=true]")).to_have_count(0)


def test_on_a_phone_the_camera_closes_in_on_a_tile_until_it_is_put_back(lab):
    match, bot = sw.Match("wooly-bully", ["", sw.bot("wooly-bully")], seed=7), sw.bot("wooly-bully", seed=1)
    while len(match.view(0).board) < 30 or match.to_move != 0:
        match.play(bot(match.view(match.to_move), match.legal_moves()))
    with Bare(lab.browser, **PHONE) as bare:
        bare.show(sw.play(match), paced=False)
        page, board = bare.page, bare.page.locator("[data-map]")
        whole = board.get_attribute("viewBox")
        page.locator("[data-piece][data-first]").tap()
        page.locator("[data-place=next]").tap()
        assert page.locator("[data-ghost] .ghost").bounding_box()["width"] >= 40
        expect(page.locator("[data-ghost] .ghost")).to_be_in_viewport(ratio=0.8)
        page.locator("[data-piece][data-first]").tap()
        expect(board).to_have_attribute("viewBox", whole)
