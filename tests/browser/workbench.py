"""Working on an exercise as a student does, in a page or a frame."""

from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.app import App
from tests.browser.hosts import course_page

# The editor draws only the lines in view, so its text is read from its state.
CODE = "(content) => content.cmTile.root.view.state.doc.toString()"


class Workbench:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page
        self.editor = self.frame.locator(".cm-content")
        self.outcome = self.frame.locator("[data-outcome]")
        self.headline = self.frame.locator(".exercise-headline")
        self.printed = self.frame.locator("[data-printed] pre")
        self.best = self.frame.locator("[data-best]")
        self.notice = self.frame.locator("[data-progress-notice]")
        self.editor.wait_for()

    def code(self):
        return self.editor.evaluate(CODE)

    def write(self, code):
        self.editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)
        assert self.code() == code

    def click(self, name):
        self.frame.get_by_role("button", name=name, exact=True).click()

    def run(self, code=None):
        """Gives the sentence that says how it ended."""
        self._press("Run", code, "ran")
        return self.headline.inner_text()

    def check(self, code=None):
        """Gives the verdict."""
        self._press("Check", code, "checked")
        return self.outcome.get_attribute("data-verdict")

    def _press(self, button, code, state):
        if code is not None:
            self.write(code)
        self.click(button)
        expect(self.outcome).to_have_attribute("data-outcome", state, timeout=90_000)


def opened(app, route):
    return Workbench(app.open(route))


def framing(url, script=""):
    """A course page with the app in a frame."""
    frame = f'<iframe title="Both Ends" width="1200" height="1400" src="{url}"></iframe>'
    return course_page(f"<script>{script}</script>{frame}")


def visit(page, url):
    """Opens a course page afresh, and gives its frame as an `App`."""
    page.goto("about:blank")
    page.goto(url)
    frame = page.locator("iframe").element_handle().content_frame()
    settle(frame)
    return App(frame, url)
