"""The built site on loopback, and a phone that plays it."""

import functools
import re
import shutil
import threading
import time
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import quote

# To the browser this name is no secure address, like one on a home network.
PLAIN, SECURE = "teahouse.test", "127.0.0.1"
WIDTH, HEIGHT = 390, 844
FLAGS = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--disable-background-networking",
    f"--host-resolver-rules=MAP {PLAIN} {SECURE}, MAP * ~NOTFOUND, EXCLUDE {SECURE}",
]


def launch(playwright, *flags):
    return playwright.chromium.launch(
        executable_path=shutil.which("chromium"), args=[*FLAGS, *flags]
    )


def link(game, code):
    return f"#play={game}&code={quote(code, safe='')}"


BOARD = link("fifteen", "8 6 7/2 0 4/3 5 1")


class Site(ThreadingHTTPServer):
    """Serves a folder under a path, and notes what is asked for."""

    def __init__(self, folder):
        self.folder, self.asked, self.is_down = folder, [], False
        super().__init__((SECURE, 0), Files)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def url(self, host):
        return f"http://{host}:{self.server_port}/games/"

    def build(self):
        return re.search(r"(\w+)/main.js", (self.folder / "index.html").read_text())[1]

    def has_sent(self, name):
        return any(name in path for path in self.asked)


class Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.server.is_down or not self.path.startswith("/games/"):
            return self.send_error(503)
        self.directory, self.path = str(self.server.folder), self.path.removeprefix("/games")
        self.server.asked.append(self.path)
        return super().do_GET()

    def log_message(self, *_):
        pass


class Phone:
    """One tab."""

    def __init__(self, context, url):
        self.page, self.url, self.errors = context.new_page(), url, []
        self.page.set_default_timeout(120_000)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, fragment=""):
        self.page.goto("about:blank")
        self.page.goto(self.url + fragment)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_function("window.teahouse?.ready", polling=100)
        return self

    def save(self, game):
        saves = self.page.evaluate("teahouse.saves()")
        return next((save for save in saves if save["game"] == game), None)

    def moves(self, game):
        return (self.save(game) or {"moves": 0})["moves"]

    def becomes(self, is_so, seconds=60):
        deadline = time.monotonic() + seconds
        while not (outcome := is_so()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(100)
        return outcome

    def frames(self, count=4):
        for _ in range(count):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def tap(self, x, y):
        """It begins and ends at once, within one frame."""
        self.page.touchscreen.tap(x, y)
        self.frames()

    @functools.cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def swipe(self, *points):
        for index, (x, y) in enumerate(points):
            self.touch("touchMove" if index else "touchStart", (x, y))
        self.touch("touchEnd")
        self.frames()

    def touch(self, phase, *fingers):
        points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(fingers)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": points})

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.frames()

    def drop(self, files):
        """Their bytes, by their names."""
        self.page.evaluate(
            """(files) => {
                const dataTransfer = new DataTransfer();
                for (const [name, bytes] of Object.entries(files))
                    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
                dispatchEvent(new DragEvent("drop", { dataTransfer }));
            }""",
            {name: list(content) for name, content in files.items()},
        )

    def stored(self):
        """The home's files as the database holds them."""
        rows = self.page.evaluate(
            """async () => {
                const answer = (to) => new Promise((go) => (to.onsuccess = () => go(to.result)));
                const database = await answer(indexedDB.open("teahouse"));
                const files = database.transaction("files").objectStore("files");
                const rows = await answer(files.getAll());
                database.close();
                return rows.map((row) => [row.path, [...row.bytes]]);
            }"""
        )
        return {path.removeprefix("Teahouse/"): bytes(content) for path, content in rows}
