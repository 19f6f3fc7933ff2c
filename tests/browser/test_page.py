import gzip
import shutil

from phone import BOARD, PLAIN, SECURE, Phone, launch

COUNT_FRAMES = """window.framesAsked = 0; const ask = requestAnimationFrame;
    window.requestAnimationFrame = (then) => (framesAsked++, ask(then));"""
NOTE_COPIES = """window.copied = [];
    addEventListener("copy", ({ target }) => target.value && copied.push(target.value));"""
NOTE_SHARES = "window.shared = []; navigator.share = async ({ url }) => shared.push(url);"
NOTE_SOUND = """window.AudioContext = class extends AudioContext {
    constructor(options) { super(options); window.sound = this; } };"""


def fragment(phone):
    return phone.page.evaluate("location.hash")


def test_the_menu_fetches_nothing_large_and_then_draws_no_frame(context, phone, site):
    context.add_init_script(COUNT_FRAMES)
    phone.open()
    assert not any(map(site.has_sent, ["weights", "whole-font", "garden", "contrast", "levels/"]))

    def is_still():
        before = phone.page.evaluate("framesAsked")
        phone.page.wait_for_timeout(3000)
        return phone.page.evaluate("framesAsked") == before

    assert phone.becomes(is_still)


def test_another_pack_is_fetched_when_the_site_is_back_and_then_at_the_start(phone, site):
    phone.open(BOARD)
    site.is_down = True
    phone.press("p", "ArrowLeft")
    assert phone.moves("fifteen") == 1
    site.is_down = False
    assert phone.becomes(lambda: b'"garden"' in phone.stored().get("settings.ron", b""))
    phone.reload().press("ArrowUp")
    assert phone.moves("fifteen") == 2


def test_back_closes_a_page_then_the_table_and_only_then_leaves(phone):
    phone.open(BOARD).press("ArrowLeft", "Escape", "F1", "Escape")
    assert phone.becomes(lambda: phone.page.evaluate("history.state.depth") == 2)
    phone.page.go_back()
    phone.frames()
    phone.press("ArrowUp")
    assert (fragment(phone), phone.moves("fifteen")) == ("#play=fifteen", 2)
    phone.page.go_back()
    phone.frames()
    assert phone.page.url == phone.url
    phone.page.go_back()
    assert phone.page.url == "about:blank"


def test_a_link_that_is_opened_in_the_running_game_is_followed(phone):
    phone.open("#play=sheep").page.evaluate("(link) => (location.hash = link)", BOARD)
    assert phone.becomes(lambda: fragment(phone) == "#play=fifteen")


def test_a_link_is_copied_on_plain_http_and_pasted(context, phone):
    context.add_init_script(NOTE_COPIES)
    phone.open(BOARD).press("Control+c")
    assert phone.becomes(lambda: phone.page.evaluate("copied")) == [phone.url + BOARD]
    phone.open("#play=sheep").press("Control+v")
    assert phone.becomes(lambda: fragment(phone) == "#play=fifteen")


def test_a_link_goes_to_the_systems_sheet_where_there_is_one(context, tab):
    context.add_init_script(NOTE_SHARES)
    phone = tab(SECURE).open(BOARD)
    phone.press("Control+c")
    assert phone.becomes(lambda: phone.page.evaluate("shared")) == [phone.url + BOARD]


def test_the_clock_stands_while_the_page_is_out_of_sight_and_gets_no_frame(phone):
    phone.open(BOARD).press("ArrowLeft")
    phone.page.evaluate("""() => {
        const show = (hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        };
        const now = performance.now.bind(performance);
        show(true);
        performance.now = () => now() + 3_600_000;
        show(false);
    }""")
    phone.press("ArrowUp")
    assert 0 < phone.save("fifteen")["elapsed_ms"] < 3_600_000


def test_sound_starts_with_a_touch(context, phone):
    context.add_init_script(NOTE_SOUND)
    phone.open(BOARD).page.evaluate("sound.suspend()")
    phone.tap(5, 400)
    assert phone.becomes(lambda: phone.page.evaluate("sound.state") == "running", 10)


def test_a_browser_without_webgl2_gets_a_sentence(playwright, site):
    browser = launch(playwright, "--disable-webgl2")
    phone = Phone(browser.new_context(locale="zh-CN"), site.url(PLAIN))
    phone.page.goto(phone.url)
    phone.page.get_by_text("茶馆需要 WebGL2").wait_for()
    browser.close()
    assert not site.has_sent("wasm")


def test_a_download_that_is_cut_short_offers_to_try_again(phone, site):
    phone.page.route("**/*.gzip", lambda route: route.fulfill(body=gzip.compress(b"\0asm")[:-9]))
    phone.page.goto(phone.url)
    phone.page.get_by_text("could not be loaded").wait_for()
    phone.page.unroute("**/*.gzip")
    with phone.page.expect_navigation():
        phone.page.get_by_role("button").click()
    assert phone.ready().page.locator("progress").is_hidden()


def test_it_installs_updates_and_then_plays_offline_with_its_game(tab, site, tmp_path):
    phone, old, new = tab(SECURE), site.build(), "0123456789ab"
    is_kept = "async (build) => (await caches.keys()).some((name) => name.endsWith(build))"
    phone.open(BOARD).press("ArrowLeft")
    phone.page.wait_for_function("navigator.serviceWorker.controller")
    errors = phone.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert [error["errorId"] for error in errors if error["errorId"] != "in-incognito"] == []

    shutil.copytree(site.folder / old, tmp_path / new)
    for page in filter(lambda path: path.is_file(), site.folder.iterdir()):
        (tmp_path / page.name).write_text(page.read_text().replace(old, new))
    site.folder = tmp_path
    phone.page.evaluate("""new Promise(async (go) => {
        navigator.serviceWorker.oncontrollerchange = () => go();
        (await navigator.serviceWorker.ready).update(); })""")
    assert phone.page.evaluate(is_kept, old)

    site.is_down = True
    phone.reload().press("ArrowUp", "h")
    assert new in phone.page.content()
    assert phone.becomes(lambda: phone.press("Enter") or phone.moves("fifteen") > 2)
