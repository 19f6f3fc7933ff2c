"""Measures the real window on a private X server: the start, the idle cost and long autoplay.

Needs Linux with Xvfb, xdotool and a Vulkan driver, and an otherwise idle machine.
"""

import argparse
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
SCENES = {
    "menu": [],
    "Dou Dizhu": ["play", "doudizhu", "--seed", "1"],
    "Sheep, 300 tiles": ["play", "assets/levels/sheep/32-sheep.ron", "--seed", "1"],
    "Fifteen": ["play", "fifteen", "--seed", "1"],
    "editor": ["edit"],
}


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
    def open(self, command: Sequence[str]) -> Iterator[int]:
        """Runs a program with a new home, and gives its process id."""
        while self.shows_paper():
            time.sleep(0.05)
        with tempfile.TemporaryDirectory() as home:
            env = self.env | {"TEAHOUSE_HOME": home}
            with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
                try:
                    yield process.pid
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


def usage(pid: int) -> tuple[float, float]:
    """CPU seconds so far, and resident MiB."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * mmap.PAGESIZE / 2**20


def time_to_picture(desk: Desk, program: str) -> tuple[float, float]:
    with desk.open([program]) as pid:
        begun = time.monotonic()
        while not desk.shows_paper():
            if time.monotonic() > begun + 60:
                sys.exit(f"{program} shows no picture")
            time.sleep(0.01)
        taken = time.monotonic() - begun
        time.sleep(1)
        return taken, usage(pid)[1]


def start(desk: Desk, build: Path) -> None:
    """The median of several starts of each program, taken in turn."""
    programs = str(build / "teahouse"), str(build / "examples" / "empty_window")
    runs = [[time_to_picture(desk, program) for program in programs] for _ in range(STARTS)]
    menu, empty = (median(run[index][0] for run in runs) for index in (0, 1))
    print(f"start: menu {menu:.2f} s, empty window {empty:.2f} s, {menu / empty:.2f} x")
    print(f"empty window: {median(run[1][1] for run in runs):.0f} MiB")


def idle(desk: Desk, build: Path) -> None:
    for scene, arguments in SCENES.items():
        with desk.open([str(build / "teahouse"), *arguments]) as pid:
            time.sleep(10)
            before = usage(pid)[0]
            time.sleep(IDLE_SECONDS)
            after, mib = usage(pid)
        print(f"idle, {scene}: {(after - before) / IDLE_SECONDS:.2%} of a core, {mib:.0f} MiB")


def autoplay(desk: Desk, build: Path) -> None:
    """Ten minutes of Dou Dizhu, with a new deal every minute."""
    with desk.open([str(build / "teahouse"), *SCENES["Dou Dizhu"]]) as pid:
        sizes = []
        for _ in range(10):
            time.sleep(3)
            desk.press("a")
            time.sleep(57)
            sizes.append(f"{usage(pid)[1]:.0f}")
            desk.press("ctrl+n")
    print(f"autoplay, MiB after each minute: {' '.join(sizes)}")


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
