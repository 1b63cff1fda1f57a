"""Two courses that hold the app in a frame: a SPLICE host of our own, and scorm-again."""

import io
import zipfile

from pylib.hosting.scorm import read_route, scorm_package
from pylib.hosting.site import Site
from scripts.browser import settle
from scripts.sitebuild.tools import ROOT
from tests.browser.app import App
from tests.browser.hosts import course_page, under
from tests.browser.workbench import BLOCK_STORAGE, Workbench, until

_SCORM_AGAIN = ROOT / "node_modules" / "scorm-again" / "dist" / "scorm12.js"

_SPLICE_HOST = """<script>
var scores = [], state = null, replies = true, asked;
function reply(fields = { state }) {
  const subject = "SPLICE.getState.response";
  frames[0].postMessage({ subject, message_id: asked, ...fields }, "*");
}
onmessage = ({ data }) => {
  if (data.subject === "SPLICE.getState") {
    asked = data.message_id;
    if (replies) reply();
  } else if (data.subject === "SPLICE.reportScoreAndState" && data.message_id) {
    scores.push(data.score);
    state = JSON.parse(JSON.stringify(data.state));
  }
};
</script>"""

_SCORM_HOST = """<script src="scorm12.js"></script><script>
var scores = [], errors = [], longest = 0, kept = { core: { student_id: "kim" } };
function begin() {
  window.API = new Scorm12API({ logLevel: 5 });
  API.loadFromJSON(kept, "cmi");
  const set = API.LMSSetValue.bind(API);
  API.LMSSetValue = (name, value) => {
    const answer = set(name, value);
    if (answer !== "true") errors.push([name, value]);
    if (name === "cmi.suspend_data") longest = Math.max(longest, value.length);
    return answer;
  };
  API.on("LMSCommit", () => {
    const { suspend_data, core: { student_id, lesson_status, score: { raw } } } = API.cmi;
    kept = { suspend_data, core: { student_id, lesson_status, score: { raw } } };
    if (raw !== "") scores.push(raw / 100);
  });
}
</script>"""

_OPEN_FRAME = """(src) => new Promise((onload) => document.body.append(
  Object.assign(document.createElement("iframe"), { src, width: 1200, height: 1400, onload })))"""


class Course:
    """Each visit is as if from another computer: only the course remembers the last."""

    def __init__(self, page, address):
        self.page = page
        self.address = address

    def visit(self):
        self.leave()
        self.prepare()
        self.page.evaluate(_OPEN_FRAME, self.address)
        frame = self.page.locator("iframe").element_handle().content_frame()
        settle(frame)
        return App(frame, self.address)

    def workbench(self):
        return Workbench(self.page, self.visit().page)

    def prepare(self):
        pass

    def leave(self):
        self.page.evaluate("document.querySelector('iframe')?.remove()")

    def scores(self):
        return self.page.evaluate("scores")

    def wait_for_score(self, score):
        until(self.page, f"Math.abs(scores.at(-1) - {score}) < 0.001")


class SpliceCourse(Course):
    def __init__(self, new_app, serve, site_url, route, storage=False, **options):
        host = serve(course_page(_SPLICE_HOST))
        # A private window of full Chromium gives no storage to a frame from another site.
        url = host.url if storage else host.other_site_url
        page = new_app(url, others=[site_url], **options).page
        if not storage:
            page.add_init_script(BLOCK_STORAGE)
        page.goto(url)
        super().__init__(page, f"{site_url}#{route}{'&' if '?' in route else '?'}embed=1")


class ScormCourse(Course):
    def __init__(self, new_app, serve, package, **options):
        with zipfile.ZipFile(io.BytesIO(package)) as archive:
            files = under("sco/", {name: archive.read(name) for name in archive.namelist()})
        host = {**course_page(_SCORM_HOST), "scorm12.js": _SCORM_AGAIN.read_bytes()}
        url = serve({**files, **host}).url
        page = new_app(url, **options).page
        page.goto(url)
        super().__init__(page, f"{url}sco/index.html?attempt=1")

    def prepare(self):
        self.page.evaluate("localStorage.clear(); begin()")

    def kept(self):
        return self.page.evaluate("kept")


def package_for(route):
    return scorm_package(Site.load(), read_route(route, ["minimax", "find-element"]), "A title")
