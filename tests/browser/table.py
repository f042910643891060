"""Any game's table, as a test or a benchmark sees it."""

from playwright.sync_api import Locator

from tests.browser.server import PATIENCE

# `expect` polls ever more slowly, which adds up over a whole game. This wakes at the change itself.
_UNTIL = """(root, [revision, rest, seconds]) => new Promise((done, fail) => {
    const skip = () => root.querySelector("[data-act=skip]");
    const look = () => {
        if (root.dataset.revision === revision) return;
        if (rest && skip()) return skip().click();
        watch.disconnect();
        clearTimeout(timer);
        done();
    };
    const watch = new MutationObserver(look);
    const timer = setTimeout(() => fail(new Error(`The table is stuck: ${root.innerText}`)), seconds * 1000);
    watch.observe(root, { attributeFilter: ["data-revision"] });
    look();
})"""


class Table:
    def __init__(self, output: Locator) -> None:
        self.page = output.page
        self.root = output.locator(".sheepwidgets .root")
        self.moves = self.find(".board [data-move]")
        self.alarm = self.find(".alarm")
        self.notice = self.find(".notices")
        self.log = self.find(".log li")

    def find(self, selector: str) -> Locator:
        return self.root.locator(selector)

    def move(self, move: str) -> Locator:
        return self.find(f'.board [data-move="{move}"]').first

    def act(self, act: str, value: str | None = None) -> Locator:
        return self.find(f'[data-act="{act}"]' + ("" if value is None else f'[data-value="{value}"]')).first

    def when(self, state: str) -> Locator:
        """Matches only in this state: "yours", "waiting", "curtain" or "over"."""
        return self.find(f'.table[data-state="{state}"]')

    @property
    def state(self) -> str | None:
        return self.find(".table").get_attribute("data-state")

    @property
    def revision(self) -> str | None:
        return self.root.get_attribute("data-revision")

    def wait_past(self, revision: str | None) -> None:
        self.root.evaluate(_UNTIL, [revision, False, PATIENCE])

    def settle(self, past: str | None = None) -> "Table":
        """Skip the dice and the bots, until nothing more will happen without a person."""
        self.root.evaluate(_UNTIL, [past, True, PATIENCE])
        return self

    def click(self, control: Locator) -> None:
        """Click something that changes the position, and settle."""
        revision = self.revision
        control.click()
        self.settle(revision)

    def play(self, move: str) -> None:
        self.click(self.move(move))

    def focus_is_on(self, selector: str) -> bool:
        script = "(root, selector) => !!root.getRootNode().activeElement?.matches(selector)"
        return bool(self.root.evaluate(script, selector))

    def finish_animations(self) -> None:
        self.root.evaluate("root => root.getAnimations({ subtree: true }).forEach((one) => one.finish())")

    def overflow(self) -> list[str]:
        """What sticks out sideways once the pieces have landed. A wide odds table scrolls in its panel."""
        self.finish_animations()
        script = """root => {
            const { left, right } = root.getBoundingClientRect();
            const out = (one) => {
                const box = one.getBoundingClientRect();
                return box.width > 1 && (box.left < left - 1 || box.right > Math.min(right, innerWidth) + 1);
            };
            const shown = [root, ...root.querySelectorAll(".scene *:not(svg *, .odds table, .odds table *)")];
            return shown.filter((one) => one.checkVisibility() && out(one))
                .map((one) => `${one.localName}.${one.getAttribute("class")}`);
        }"""
        return list(self.root.evaluate(script))
