"""Two phones at one table of `teahouse serve`, through a reload and a killed server."""

import json
import os
import subprocess

import pytest
from phone import HEIGHT, PLAIN, WIDTH, Phone

FRIENDS, OPEN_OR_SIT = (60, 800), (195, 810)
ADD_COMPUTER, READY, AUTOPLAY = (80, 470), (270, 694), (322, 22)


class Server:
    def __init__(self, home):
        self.home, self.port = home, 0
        self.start()

    def start(self):
        command = [os.environ["TEAHOUSE_PROGRAM"], "serve", "--json"]
        command += ["--listen", f"127.0.0.1:{self.port}", "--web", os.environ["TEAHOUSE_SITE"]]
        environment = {"TEAHOUSE_HOME": self.home}
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, env=environment)
        self.port = json.loads(self.process.stdout.readline())["url"].rsplit(":", 1)[1]

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Guest(Phone):
    """Notes what the server sends it."""

    def __init__(self, browser, server, locale):
        size = {"width": WIDTH, "height": HEIGHT}
        context = browser.new_context(viewport=size, has_touch=True, is_mobile=True, locale=locale)
        super().__init__(context, f"http://{PLAIN}:{server.port}/")
        self.view, self.seatings = None, []
        self.page.on("websocket", lambda socket: socket.on("framereceived", self.hear))

    def hear(self, frame):
        message = json.loads(frame)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "seated":
            self.seatings.append(message["seat"])

    def sees(self, holds, seconds=60):
        assert self.becomes(lambda: self.view and holds(self.view), seconds), self.view
        self.frames(8)

    def sit_down_as(self, name):
        field = self.page.locator("main input").first
        field.wait_for(state="attached")
        self.page.wait_for_timeout(500)
        field.fill(name)
        self.frames()
        self.tap(*OPEN_OR_SIT)
        self.sees(lambda view: True)

    def records(self):
        files = (data for path, data in self.stored().items() if path.startswith("records/"))
        return [json.loads(line)["data"] for data in files for line in data.splitlines()[1:]]


@pytest.fixture
def server(tmp_path):
    server = Server(tmp_path)
    yield server
    server.kill()


@pytest.fixture
def guests(browser, server):
    guests = [Guest(browser, server, locale) for locale in ("en", "zh")]
    yield guests
    for guest in guests:
        guest.page.context.close()
    assert [guest.errors for guest in guests] == [[], []]


def test_two_phones_play_a_game_and_each_records_it(server, guests):
    opener, friend = guests
    opener.open().tap(*FRIENDS)
    opener.sit_down_as("Lin")
    invitation = opener.becomes(lambda: opener.page.evaluate("location.hash"))
    friend.open(invitation).sit_down_as("妈妈")
    opener.sees(lambda view: view["seats"][1] and view["seats"][1]["name"] == "妈妈")
    for guest in guests:
        guest.tap(*READY)
    opener.sees(lambda view: all(seat["ready"] for seat in view["seats"][:2]))
    opener.tap(*ADD_COMPUTER)
    for guest in guests:
        guest.sees(lambda view: view["phase"] == "bidding")
    opener.press("3")
    friend.sees(lambda view: view["landlord"] == 0)
    hand = friend.view["hand"]

    friend.reload()
    assert friend.becomes(lambda: friend.seatings == [1, 1])
    server.kill()
    server.start()
    assert friend.becomes(lambda: friend.seatings == [1, 1, 1])
    assert opener.becomes(lambda: opener.seatings == [0, 0])
    friend.sees(lambda view: view["hand"] == hand and view["turn"] == 1)

    for guest in guests:
        guest.tap(*AUTOPLAY)
    for seat, guest in enumerate(guests):
        guest.sees(lambda view: view["phase"] == "over", 240)
        (record,) = guest.becomes(guest.records)
        assert record["origin"]["category"] == "friends"
        assert record["points"] == guest.view["result"]["points"][seat]
