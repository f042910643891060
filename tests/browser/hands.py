"""Two ways to press a control, so that one test can play by mouse and by keyboard."""


class Mouse:
    def __init__(self, table):
        self.table = table

    def press(self, selector):
        control = self.table.find(selector).first
        outline = control.locator("> path:not(.way)")  # a drawn control may also show the way to it
        (outline.first if outline.count() else control).click()

    def decide(self, selector):
        """Press something that changes the position, and settle."""
        revision = self.table.revision
        self.press(selector)
        self.table.settle(revision)


class Keys(Mouse):
    def reach(self, selector):
        """Tab to the control's group, then go along it with Page Down."""
        keyboard = self.table.page.keyboard
        script = """(target) => {
            const focused = target.getRootNode().activeElement;
            if (focused === target) return null;
            const group = target.closest("[data-group]");
            if (group && group === focused.closest("[data-group]")) return "PageDown";
            const follows = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
            return follows ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(80):
            key = self.table.find(selector).first.evaluate(script)
            if key is None:
                return
            keyboard.press(key)
        raise AssertionError(f"The keyboard does not reach {selector}.")

    def press(self, selector):
        self.reach(selector)
        self.table.page.keyboard.press("Enter")
