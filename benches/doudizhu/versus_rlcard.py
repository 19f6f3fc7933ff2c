"""Plays `teahouse doudizhu bot` against RLCard's rule agent, with RLCard as dealer and referee.

With `--against`, the other side is the expert of another build of Teahouse.
Each deck is played once as landlord and once as both farmers. Needs `pip install rlcard==1.2.0`.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, stdev
from types import ModuleType
from typing import Any

import numpy as np

LANDLORD, FARMERS = (0,), (1, 2)
PASS = "pass"


@dataclass
class Bot:
    process: subprocess.Popen[str]
    seconds: list[float] = field(default_factory=list)

    def choose(self, state: dict[str, Any], hole: str) -> str:
        """Shows the bot only what its seat knows: RLCard's state also has the hidden cards."""
        plays = ["" if play == PASS else play for _, play in state["trace"]]
        request = {"seat": state["self"], "hand": state["current_hand"], "hole": hole}
        assert self.process.stdin and self.process.stdout
        begun = time.perf_counter()
        print(json.dumps(request | {"plays": plays}), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        self.seconds.append(time.perf_counter() - begun)
        play: str = answer.get("play", "?") or PASS
        if play not in state["actions"]:
            raise ValueError(f"{answer} is no legal answer to {request} after {plays}")
        return play


@contextmanager
def running(program: Path, level: str) -> Iterator[Bot]:
    command, pipe = (
        [str(program), "doudizhu", "bot", "--level", level, "--seed", "1"],
        subprocess.PIPE,
    )
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as process:
        yield Bot(process)


def load_rlcard() -> tuple[Any, Any]:
    """A game and the rule agent. The index of `rlcard.models` needs distutils, so it is skipped."""
    import rlcard

    models = sys.modules.setdefault("rlcard.models", ModuleType("rlcard.models"))
    models.__path__ = [f"{rlcard.__path__[0]}/models"]
    from rlcard.games.doudizhu import Game
    from rlcard.models.doudizhu_rule_models import DouDizhuRuleAgentV1

    return Game(), DouDizhuRuleAgentV1()


def play(bot: Bot, rival: Bot | None, deck: int, seats: tuple[int, ...]) -> int:
    """The points of the bot's side. As in the published figures: 2, doubled by each bomb."""
    game, agent = load_rlcard()
    game.np_random.seed(deck)
    np.random.seed(deck)
    state, seat = game.init_game()
    hole, stake = state["seen_cards"], 2
    while not game.is_over():
        mover = bot if seat in seats else rival
        cards = mover.choose(state, hole) if mover else str(agent.step({"raw_obs": state}))
        if cards in ("BR", cards[0] * 4):
            stake *= 2
        state, seat = game.step(cards)
    return stake if game.winner_id in seats else -stake


def play_decks(
    options: argparse.Namespace, decks: range
) -> tuple[list[tuple[int, int]], list[float]]:
    other = running(options.against, "expert") if options.against else nullcontext()
    with running(options.teahouse, options.level) as bot, other as rival:
        points = [
            (play(bot, rival, deck, LANDLORD), play(bot, rival, deck, FARMERS)) for deck in decks
        ]
    # The first answer includes the program's start.
    return points, bot.seconds[1:]


def with_error(by_deck: list[float], sign: str = "") -> str:
    return f"{fmean(by_deck):{sign}.3f} ± {stdev(by_deck) / len(by_deck) ** 0.5:.3f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teahouse", type=Path, help="a release build")
    parser.add_argument("--decks", type=int, default=500)
    parser.add_argument("--level", choices=["easy", "normal", "expert"], default="expert")
    parser.add_argument("--against", type=Path, help="another build, in place of the rule agent")
    options = parser.parse_args()
    if options.decks < 2:
        parser.error("an error bar needs at least 2 decks")
    # RLCard lists the leads in the order of a set, which new workers must all hash alike.
    os.environ["PYTHONHASHSEED"] = "0"
    workers = os.cpu_count() or 1
    shares = [range(first, options.decks, workers) for first in range(workers)]
    with get_context("spawn").Pool(workers) as pool:
        results = pool.map(partial(play_decks, options), shares)
    points = [pair for pairs, _ in results for pair in pairs]
    seconds = [taken for _, times in results for taken in times]
    wins = [fmean(side > 0 for side in pair) for pair in points]
    as_landlord, as_farmers = ([float(pair[side] > 0) for pair in points] for side in (0, 1))
    print(f"win rate {with_error(wins)} on {len(wins)} decks")
    print(f"as landlord {with_error(as_landlord)}, as farmers {with_error(as_farmers)}")
    print(f"points a game {with_error([fmean(pair) for pair in points], '+')}")
    print(f"a decision: {1000 * fmean(seconds):.0f} ms mean, {1000 * max(seconds):.0f} ms worst")


if __name__ == "__main__":
    main()
