"""The site's front page, served under a sub-path."""

import io
import json
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from sheepwidgets.site.front import Page, write_front_page
from tests.browser.server import HOST
from tests.site.front import shipped_pages

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
OWN = Page(
    "class/dés.ipynb", "notebooks/index.html?path=class/d%C3%A9s.ipynb&run", '<b>Dés</b> & "co"</script>'
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture
def site(tmp_path):
    write_front_page(tmp_path / "maths/4B", [*shipped_pages(), OWN])
    with ThreadingHTTPServer((HOST, 0), partial(Quiet, directory=tmp_path)) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://{HOST}:{server.server_port}/maths/4B/"
        server.shutdown()


def violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({rules: {'target-size': {enabled: true}}, resultTypes: ['violations']})")
    return [(each["id"], json.dumps(each["nodes"][0]["html"])) for each in found["violations"]]


def scanned(page):
    return [code.text for code in zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))]


def test_a_teacher_projects_a_link_from_a_french_phone_and_an_english_laptop(lab, site):
    phone = {"viewport": {"width": 360, "height": 700}, "locale": "fr-CA", "color_scheme": "dark"}
    with lab.browser.new_context(**phone, permissions=["clipboard-read", "clipboard-write"]) as context:
        page, answers, faults = context.new_page(), [], []
        page.on(
            "response",
            lambda response: answers.append((response.url.startswith(site), response.status < 400)),
        )
        page.on("requestfailed", lambda request: faults.append(request.url))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.goto(site)
        expect(page.get_by_role("heading", level=2).first).to_have_text("Pour votre classe")
        assert page.evaluate("[document.documentElement.lang, document.documentElement.scrollWidth]") == [
            "fr",
            360,
        ]
        assert violations(page) == []

        page.get_by_role("button", name=OWN.title).click()
        expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(OWN.title)
        assert scanned(page) == [site + OWN.link]
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_have_text("Le lien est copié.")
        assert page.evaluate("navigator.clipboard.readText()") == site + OWN.link
        page.keyboard.press("Escape")

        page.set_viewport_size({"width": 1280, "height": 720})
        page.emulate_media(color_scheme="light")
        page.get_by_role("link", name="English").click()
        page.wait_for_url(f"{site}?lang=en")
        assert violations(page) == []
        page.get_by_role("button", name="Play Volle Wolle").click()
        address = f"{site}notebooks/index.html?path=play/volle-wolle-en.ipynb"
        assert scanned(page) == [address]
        expect(page.get_by_role("dialog")).to_contain_text(address)
        assert page.get_by_role("img", name="QR code").bounding_box()["height"] > 600
        assert violations(page) == []
        assert (set(answers), faults) == ({(True, True)}, [])
