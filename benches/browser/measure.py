"""Measures the site in Debian's Chromium, at a phone's size: download, pauses and long autoplay.

With no graphics card, drawing would take all the time that there is. So all but `start` leave out
WebGL's draw calls, while the game does all its other work for each frame.
"""

import argparse
import functools
import gzip
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from urllib.parse import quote, urlsplit

from playwright.sync_api import Browser, Page, sync_playwright

STARTS = 5
MIB = 2**20
# A name that the browser takes for a home network's, so that it keeps no offline copy.
HOST = "teahouse.test"
FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"]
GAMES = {"doudizhu": "1", "sheep": "built-in:sheep/32-sheep brutal 1", "fifteen": "4x4 1"}
NO_DRAWING = """
for (const draw of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced",
    "blitFramebuffer"]) WebGL2RenderingContext.prototype[draw] = () => {};
"""
PROBES = """
window.probe = { frames: 0, longest: 0, worker: 0 };
const ask = requestAnimationFrame, make = WebAssembly.instantiate;
window.requestAnimationFrame = (then) => (probe.frames++, ask(then));
WebAssembly.instantiate = async (...from) => (probe.instance = await make(...from));
new PerformanceObserver((tasks) => tasks.getEntries().forEach((task) => {
    probe.longest = Math.max(probe.longest, task.duration);
})).observe({ type: "longtask" });
window.Worker = class extends Worker {
    constructor(...from) {
        super(...from);
        this.addEventListener("message", ({ data }) => {
            probe.worker = Math.max(probe.worker, data.bytes ?? 0);
        });
    }
};
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@dataclass(frozen=True)
class Bench:
    browser: Browser
    site: Path
    url: str
    minutes: float

    @contextmanager
    def phone(self, script: str) -> Iterator[Page]:
        with self.browser.new_context(
            viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True
        ) as context:
            context.add_init_script(PROBES + script)
            context.set_default_timeout(600_000)
            yield context.new_page()

    def open(self, page: Page) -> None:
        page.goto(self.url)
        page.wait_for_function("window.teahouse?.ready", polling=50)


def play_out(page: Page, game: str) -> int:
    """Lets the game that is on its way to the table play itself, and gives its number of moves."""
    save = f"teahouse.saves().then((all) => all.find((save) => save.game === '{game}'))"
    for is_over in False, True:
        while not (now := page.evaluate(save)) or (now["outcome"] != "playing") != is_over:
            page.wait_for_timeout(500)
        if not is_over:
            page.keyboard.press("a")
    return int(now["moves"])


def follow(page: Page, game: str) -> None:
    page.evaluate("(link) => (location.hash = link)", f"play={game}&code={quote(GAMES[game])}")


def start(bench: Bench) -> None:
    seconds, asked = [], set[str]()
    for _ in range(STARTS):
        with bench.phone("") as page:
            page.on("request", lambda request: asked.add(urlsplit(request.url).path[1:]))
            began = time.monotonic()
            bench.open(page)
            seconds.append(time.monotonic() - began)
            page.wait_for_timeout(3000)
            before = page.evaluate("probe.frames")
            page.wait_for_timeout(5000)
            frames = page.evaluate("probe.frames") - before
    files = [(bench.site / (path or "index.html")).read_bytes() for path in asked]
    plain, packed = (sum(map(len, sent)) / 1e6 for sent in (files, map(gzip.compress, files)))
    print(f"to the menu: {packed:.2f} MB with gzip, {plain:.2f} MB without")
    print(f"  median {median(seconds):.1f} s; then {frames} frames in 5 s of waiting")


def pauses(bench: Bench) -> None:
    """The browser reports a task only from 50 ms on."""
    for game in GAMES:
        with bench.phone(NO_DRAWING) as page:
            bench.open(page)
            page.wait_for_timeout(3000)
            page.evaluate("probe.longest = 0")
            follow(page, game)
            page.wait_for_timeout(5000)
            opening = page.evaluate("[probe.longest, probe.longest = 0][0]")
            page.keyboard.press("Control+n")
            page.wait_for_timeout(5000)
            dealing = page.evaluate("[probe.longest, probe.longest = 0][0]")
            page.keyboard.press("h")
            page.wait_for_timeout(5000)
            moves = play_out(page, game)
            page.wait_for_timeout(3000)
            playing = page.evaluate("probe.longest")
        print(f"{game}: longest task {opening:.0f} ms to open the table, {dealing:.0f} for a deal")
        print(f"  and {playing:.0f} ms in a hint, {moves} moves of autoplay and the result")


def autoplay(bench: Bench) -> None:
    """All three games in one page. A module's memory never shrinks, so its size is its peak."""
    with bench.phone(NO_DRAWING) as page:
        bench.open(page)
        for game in GAMES:
            end, moves = time.monotonic() + bench.minutes * 60 / len(GAMES), list[int]()
            follow(page, game)
            while not moves or time.monotonic() < end:
                if moves:
                    page.keyboard.press("Control+n")
                moves.append(play_out(page, game))
            own = page.evaluate("probe.instance.exports.memory.buffer.byteLength") / MIB
            worker = page.evaluate("[probe.worker, probe.worker = 0][0]") / MIB
            print(f"autoplay, {game}: {len(moves)} games, {sum(moves)} moves")
            print(f"  the page's memory {own:.0f} MiB, a worker's {worker:.0f} MiB", flush=True)


def main() -> None:
    parts = {part.__name__: part for part in (start, pauses, autoplay)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder that scripts/web wrote")
    parser.add_argument("--only", choices=parts, help="run one part")
    parser.add_argument("--minutes", type=float, default=60, help="of autoplay, in all")
    options = parser.parse_args()
    files = functools.partial(Quiet, directory=options.site)
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        flags = [*FLAGS, f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        bench = Bench(
            browser, options.site, f"http://{HOST}:{server.server_port}/", options.minutes
        )
        for name in [options.only] if options.only else parts:
            parts[name](bench)


if __name__ == "__main__":
    main()
