"""Measures the real window on a private X server: the start, idling, autoplay and a full home.

Needs Linux with Xvfb, xdotool and a Vulkan driver, and an otherwise idle machine.
"""

import argparse
import json
import sys
import time
import zlib
from pathlib import Path
from statistics import median

from benches.window.desk import Desk, Running, private_desk

STARTS = 7
WINS = 5
LEVELS = 2000
CAMPAIGN_BUTTON, FRIENDS_BUTTON, TABLE_BUTTON = (480, 573), (160, 655), (700, 497)
IDLE_SECONDS = 20
AUTOPLAY_SECONDS = 240
NO_ANIMATION = {"settings.ron": "Settings(animation: Off)"}
SCENES = {
    "menu": [],
    "Dou Dizhu": ["play", "doudizhu", "--seed", "1"],
    "Sheep, 300 tiles": ["play", "assets/levels/sheep/32-sheep.ron", "--seed", "1"],
    "Fifteen": ["play", "fifteen", "--seed", "1"],
    "editor": ["edit"],
}


def time_to_picture(desk: Desk, program: str) -> tuple[float, float]:
    with desk.open([program]) as window:
        begun = time.monotonic()
        while not desk.shows_paper():
            if time.monotonic() > begun + 60:
                sys.exit(f"{program} shows no picture")
            time.sleep(0.01)
        taken = time.monotonic() - begun
        time.sleep(1)
        return taken, window.usage()[1]


def start(desk: Desk, build: Path) -> None:
    """The median of several starts of each program, taken in turn."""
    programs = str(build / "teahouse"), str(build / "examples" / "empty_window")
    runs = [[time_to_picture(desk, program) for program in programs] for _ in range(STARTS)]
    menu, empty = (median(run[index][0] for run in runs) for index in (0, 1))
    print(f"start: menu {menu:.2f} s, empty window {empty:.2f} s, {menu / empty:.2f} x")
    print(f"empty window: {median(run[1][1] for run in runs):.0f} MiB")


def report_idling(scene: str, window: Running) -> None:
    time.sleep(10)
    before = window.usage()[0]
    time.sleep(IDLE_SECONDS)
    after, mib = window.usage()
    print(f"idle, {scene}: {(after - before) / IDLE_SECONDS:.2%} of a core, {mib:.0f} MiB")


def idle(desk: Desk, build: Path) -> None:
    for scene, arguments in SCENES.items():
        with desk.open([str(build / "teahouse"), *arguments]) as window:
            report_idling(scene, window)
    with desk.open([str(build / "teahouse"), "--listen", "127.0.0.1:0"]) as window:
        window.rest()
        desk.click(*FRIENDS_BUTTON)
        window.rest()
        desk.press("a")
        desk.click(*TABLE_BUTTON)
        report_idling("hosting a table", window)
        if not Path(window.env["TEAHOUSE_HOME"], "server").exists():
            sys.exit("the clicks have opened no table")


def autoplay(desk: Desk, build: Path) -> None:
    """Game after game with no pause between moves, which packs a long sitting into minutes."""
    for scene, arguments in SCENES.items():
        if "play" not in arguments:
            continue
        command = [str(build / "teahouse"), *arguments]
        with desk.open(command, NO_ANIMATION) as window:
            end, moves, sizes = time.monotonic() + AUTOPLAY_SECONDS, 0, []
            while time.monotonic() < end:
                window.wait_for_game(over=False)
                desk.press("a")
                moves += window.wait_for_game(over=True)
                # A leak shows in the memory that no file backs, whatever the system evicts.
                sizes.append((window.memory("VmRSS"), window.memory("RssAnon")))
                desk.press("ctrl+n")
            peak = window.memory("VmHWM")
        resident, heaps = zip(*sizes, strict=True)
        quarters = " ".join(f"{heaps[(len(heaps) - 1) * part // 4]:.0f}" for part in range(5))
        print(f"autoplay, {scene}: {len(sizes)} games, {moves} moves")
        print(f"  resident at a game's end, median {median(resident):.0f} MiB; peak {peak:.0f} MiB")
        print(f"  heap from first game to last: {quarters} MiB")


def records_file(games: int) -> dict[str, str]:
    """So many wins of this month in one file, which is the worst case."""
    now, category = int(time.time()), {"size": "3x3", "is_set": True, "has_picture": False}
    win = {"outcome": "won", "moves": 90, "assisted": False, "points": 0, "seat_points": []}
    values = [
        win
        | {"id": game, "finished_at": now - games + game, "elapsed_ms": 9000 + game * 7919 % 5000}
        | {"origin": {"category": category, "seed": game}}
        for game in range(games)
    ]
    lines = (
        f'{{"version":2,"checksum":"{zlib.crc32(data.encode()):08x}","data":{data}}}\n'
        for data in map(json.dumps, [{"games": games}, *values])
    )
    return {time.strftime("records/fifteen-%Y-%m.jsonl", time.gmtime(now)): "".join(lines)}


def records(desk: Desk, build: Path) -> None:
    """The processor's time from a winning move until the window rests, with its result open."""
    command = [str(build / "teahouse"), "play", "fifteen", "--board", "1 2 3/4 5 6/7 0 8"]
    for games in 100, 100_000:
        files, costs = NO_ANIMATION | records_file(games), []
        for _ in range(WINS):
            with desk.open(command, files) as window:
                window.wait_for_game(over=False)
                window.rest()
                desk.press("shift")
                before = window.rest()
                desk.press("Left")
                costs.append(window.rest() - before)
                window.wait_for_game(over=True)
        spread = f"from {min(costs):.2f} to {max(costs):.2f}"
        print(f"a win after {games} records: {median(costs):.2f} s, {spread}")


def levels(desk: Desk, build: Path) -> None:
    """Sheep's list, as it opens and after a while of scrolling."""
    level = Path("assets/levels/sheep/13-teapot.ron").read_text()
    files = {f"levels/{number}.ron": level for number in range(LEVELS)}
    with desk.open([str(build / "teahouse")], files) as window:
        window.rest()
        desk.click(*CAMPAIGN_BUTTON)
        window.rest()
        opened = window.memory("VmRSS")
        for _ in range(40):
            desk.press("Next")
            time.sleep(0.5)
        peak = window.memory("VmHWM")
        desk.press("Return")
        window.wait_for_game(over=False)
        if not any(Path(window.env["TEAHOUSE_HOME"], "saves").glob("sheep-*")):
            sys.exit("the click has missed Sheep's list")
    print(f"{LEVELS} levels: {opened:.0f} MiB; peak after scrolling {peak:.0f} MiB")


def main() -> None:
    parts = {part.__name__: part for part in (start, idle, autoplay, records, levels)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of a release build with its examples")
    parser.add_argument("--only", choices=parts, help="run one part")
    options = parser.parse_args()
    with private_desk() as desk:
        for name in [options.only] if options.only else parts:
            parts[name](desk, options.build)


if __name__ == "__main__":
    main()
