"""A private X server, and a program that runs on it."""

import json
import mmap
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

WIDTH, HEIGHT = 1120, 720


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

    def rest(self) -> float:
        """Waits until it has used no processor for two seconds, and gives its CPU seconds."""
        deadline, before = time.monotonic() + 300, -1.0
        while (now := self.usage()[0]) != before:
            if time.monotonic() > deadline:
                sys.exit("the window does not come to rest")
            before = now
            time.sleep(2)
        return now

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
    def open(
        self, command: Sequence[str], files: Mapping[str, str] | None = None
    ) -> Iterator[Running]:
        """Runs a program with a new home that holds these files."""
        while self.shows_paper():
            time.sleep(0.05)
        with tempfile.TemporaryDirectory() as home:
            for name, text in (files or {}).items():
                Path(home, name).parent.mkdir(exist_ok=True)
                Path(home, name).write_text(text)
            env = self.env | {"TEAHOUSE_HOME": home, "LC_ALL": "C.UTF-8"}
            with subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL) as process:
                try:
                    yield Running(process.pid, env)
                    if process.poll() is not None:
                        sys.exit(f"{command[0]} ended with status {process.returncode}")
                finally:
                    process.kill()

    def click(self, x: int, y: int) -> None:
        words = ["mousemove", str(x), str(y), "sleep", "0.5", "click", "1"]
        subprocess.run(["xdotool", *words], env=self.env, check=True)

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
