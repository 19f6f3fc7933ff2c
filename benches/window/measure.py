"""Measures the real window on a private X server: the start, the idle cost and long autoplay.

Needs Linux with Xvfb, xdotool and a Vulkan driver, and an otherwise idle machine.
"""

import argparse
import json
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

WIDTH, HEIGHT = 1120, 720
STARTS = 7
IDLE_SECONDS = 20
AUTOPLAY_SECONDS = 240
SCENES = {
    "menu": [],
    "Dou Dizhu": ["play", "doudizhu", "--seed", "1"],
    "Sheep, 300 tiles": ["play", "assets/levels/sheep/32-sheep.ron", "--seed", "1"],
    "Fifteen": ["play", "fifteen", "--seed", "1"],
    "editor": ["edit"],
}


@dataclass(frozen=True)
class Running:
    pid: int
    env: dict[str, str]

    def usage(self) -> tuple[float, float]:
        """CPU seconds so far, and resident MiB."""
        fields = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()
        seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
        return seconds, int(fields[21]) * mmap.PAGESIZE / 2**20

    def memory(self, field: str) -> float:
        """One of the kernel's counts, in MiB."""
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def wait_for_game(self, over: bool) -> int:
        """Waits until the saved game is over, or is a new one, and gives its number of moves."""
        deadline = time.monotonic() + 300
        while time.monotonic() < deadline:
            command = [f"/proc/{self.pid}/exe", "saves", "--json"]
            for save in map(
                json.loads, subprocess.check_output(command, env=self.env).splitlines()
            ):
                if (save["outcome"] != "playing") == over:
                    return int(save["moves"])
            time.sleep(0.3)
        sys.exit("the game is stuck")


@dataclass(frozen=True)
class Desk:
    env: dict[str, str]
    screen: mmap.mmap

    def shows_paper(self) -> bool:
        """Whether some row has a hundred bright pixels, as the menu and the empty window do."""
        rows = (len(self.screen) - 4 * WIDTH * row for row in range(200, HEIGHT, 100))
        blues = (self.screen[start : start + 4 * WIDTH : 4] for start in rows)
        return any(sum(blue > 200 for blue in row) > 100 for row in blues)

    @contextmanager
    def open(self, command: Sequence[str], settings: str = "") -> Iterator[Running]:
        """Runs a program with a new home."""
        while self.shows_paper():
            time.sleep(0.05)
        with tempfile.TemporaryDirectory() as home:
            if settings:
                Path(home, "settings.ron").write_text(settings)
            env = self.env | {"TEAHOUSE_HOME": home}
            with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
                try:
                    yield Running(process.pid, env)
                    if process.poll() is not None:
                        sys.exit(f"{command[0]} ended with status {process.returncode}")
                finally:
                    process.kill()

    def press(self, *keys: str) -> None:
        for words in ["search", "--name", "Teahouse", "windowfocus"], ["key", *keys]:
            subprocess.run(["xdotool", *words], env=self.env, check=True)


@contextmanager
def private_desk() -> Iterator[Desk]:
    with tempfile.TemporaryDirectory() as folder:
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", folder]
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                env = {key: value for key, value in os.environ.items() if "WAYLAND" not in key}
                env["DISPLAY"] = f":{server.stdout.readline().strip()}"
                with Path(folder, "Xvfb_screen0").open("rb") as file:
                    yield Desk(env, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
            finally:
                server.terminate()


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


def idle(desk: Desk, build: Path) -> None:
    for scene, arguments in SCENES.items():
        with desk.open([str(build / "teahouse"), *arguments]) as window:
            time.sleep(10)
            before = window.usage()[0]
            time.sleep(IDLE_SECONDS)
            after, mib = window.usage()
        print(f"idle, {scene}: {(after - before) / IDLE_SECONDS:.2%} of a core, {mib:.0f} MiB")


def autoplay(desk: Desk, build: Path) -> None:
    """Game after game with no pause between moves, which packs a long sitting into minutes."""
    for scene, arguments in SCENES.items():
        if "play" not in arguments:
            continue
        command = [str(build / "teahouse"), *arguments]
        with desk.open(command, "Settings(animation: Off)") as window:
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


def main() -> None:
    parts = {part.__name__: part for part in (start, idle, autoplay)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder of a release build with its examples")
    parser.add_argument("--only", choices=parts, help="run one part")
    options = parser.parse_args()
    with private_desk() as desk:
        for name in [options.only] if options.only else parts:
            parts[name](desk, options.build)


if __name__ == "__main__":
    main()
