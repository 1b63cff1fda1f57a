import html

import pytest
from playwright.sync_api import expect

from scripts.browser import settle
from tests.browser.app import SMALL_BOARD, finish_small_board
from tests.browser.hosts import course_page, under

BLOCK_STORAGE = """if (parent !== window) {
  const refuse = { get() { throw new DOMException("Blocked", "SecurityError"); } };
  for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
    Object.defineProperty(window, name, refuse);
  }
  for (const name of ["serviceWorker", "locks"]) Object.defineProperty(navigator, name, refuse);
}"""


@pytest.fixture
def course(serve, new_app, site_url):
    """Opens a page on another site, whose body may hold frames of the app."""

    def visit(body, others=(), **options):
        url = serve(course_page(body)).other_site_url
        page = new_app(url, others=[site_url, *others], **options).page
        page.add_init_script(BLOCK_STORAGE)
        page.goto(url)
        return page

    return visit


def frame(url, route, attributes=""):
    address = html.escape(f"{url}#{route}&embed=1")
    return f'<iframe src="{address}" width=900 height=700 {attributes}></iframe>'


def test_a_cross_site_frame_with_storage_blocked_is_a_good_guest(course, site_url):
    page = course(f'<input autofocus>{frame(site_url, SMALL_BOARD)}<p style="height: 200vh">')
    history = page.evaluate("history.length")
    guest = page.frames[1]
    settle(guest)
    assert page.evaluate("[document.activeElement.localName, scrollY]") == ["input", 0]
    finish_small_board(guest)
    assert page.evaluate("history.length") == history
    expect(guest.get_by_role("navigation")).to_have_count(0)
    full = guest.get_by_role("link", name="Open in Both Ends").get_attribute("href")
    assert full.startswith(f"#{SMALL_BOARD}")
    assert "embed" not in full


@pytest.mark.extra
def test_each_frame_keeps_its_own_typing_when_the_page_is_reloaded(serve, new_app, site_files):
    body = frame("app/", "/deque?layout=gcc") * 2
    url = serve(under("app/", site_files) | course_page(body)).url
    page = new_app(url, viewport={"width": 2000, "height": 800}).page
    page.goto(url)
    first, second = (
        page.frame_locator("iframe").nth(n).locator(".deque-script textarea") for n in (0, 1)
    )
    # The box may be folded away.
    first.evaluate("(box) => { box.value = 'push_back 41'; box.dispatchEvent(new Event('input')) }")
    page.reload()
    expect(first).to_have_value("push_back 41")
    expect(second).not_to_have_value("push_back 41")


@pytest.mark.extra
def test_the_element_sizes_itself_and_starts_python_only_when_seen(course, site_url):
    element = f'<both-ends route="{SMALL_BOARD}"></both-ends>'
    gap = '<p style="height: 150vh"></p>'
    page = course(f'<script src="{site_url}embed.js"></script>{element}{gap}{element}')
    first, second = (handle.content_frame() for handle in page.query_selector_all("iframe"))
    finish_small_board(first)
    height = first.evaluate("Math.ceil(document.body.getBoundingClientRect().height)")
    expect(page.locator("iframe").first).to_have_css("height", f"{height}px")
    assert len(page.workers) == 1
    page.locator("both-ends").last.scroll_into_view_if_needed()
    finish_small_board(second)
    assert len(page.workers) == 2


@pytest.mark.parametrize("sandbox", ["", "allow-scripts"])
def test_a_sandbox_that_forbids_the_app_is_named(course, site_url, sandbox):
    page = course(frame(site_url, SMALL_BOARD, f'sandbox="{sandbox}"'), noisy=True)
    expect(page.frames[1].locator("body")).to_contain_text("allow-same-origin", use_inner_text=True)


@pytest.mark.extra
def test_a_sandbox_with_no_origin_works_where_the_host_allows_any(course, serve, site_files):
    host = serve(site_files, headers=lambda name: {"Access-Control-Allow-Origin": "*"})
    page = course(frame(host.url, SMALL_BOARD, 'sandbox="allow-scripts"'), others=[host.url])
    finish_small_board(page.frames[1])


@pytest.mark.extra
def test_from_and_to_bound_the_step_bar(app):
    app.open("/cards?seed=1&from=3&to=6&step=0&embed=1")
    slider = app.page.get_by_role("slider")
    expect(slider).to_have_value("3")
    app.click("Last step")
    app.press("ArrowRight")
    assert app.params()["step"] == "6"


@pytest.mark.extra
def test_share_gives_a_link_and_a_snippet_that_work(app, course):
    page = app.open(SMALL_BOARD)
    app.button("Share").click()
    expect(page.get_by_label("A link to exactly this")).to_have_value(page.url)
    page.get_by_text("Embed in a course page").click()
    page.get_by_label("Lock the input").check()
    expect(
        page.frame_locator("dialog iframe").get_by_role("button", name="Take left")
    ).to_be_visible()
    assert app.axe() == []
    snippet = page.get_by_label("Paste this").input_value()
    page.set_viewport_size({"width": 360, "height": 320})
    assert page.locator("dialog").bounding_box()["height"] <= 320
    page.keyboard.press("Escape")
    expect(app.button("Share")).to_be_focused()

    guest = course(snippet).frames[1]
    finish_small_board(guest)
    expect(guest.get_by_role("button", name="New")).to_have_count(0)


@pytest.mark.extra
def test_the_example_course_page_runs(new_app, site_url):
    page = new_app().page
    page.goto(f"{site_url}course.html")
    frames = page.query_selector_all("iframe")
    assert len(frames) == 4
    for handle in frames:
        handle.scroll_into_view_if_needed()
        expect(handle.content_frame().locator("html")).to_have_attribute("data-python", "ready")
        expect(handle.content_frame().locator("[data-failure]")).to_have_count(0)
