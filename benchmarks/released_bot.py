"""The bot of another checkout as a player. It runs there, in a process of its own, and answers in JSON."""

import json
import os
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

from tabletop_rules import diplomacy as dip


@cache
def _process(checkout: Path) -> subprocess.Popen:
    """It ends when this process does, as its input is then closed."""
    environment = os.environ | {"PYTHONPATH": str(checkout / "src")}
    command = [sys.executable, __file__, str(checkout)]
    return subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment
    )


class ReleasedBot:
    """A process plays one game at a time, so each power's new player replaces its last."""

    def __init__(self, checkout: Path) -> None:
        self.process, self.is_new = _process(checkout), True

    def __call__(self, state: dip.State, power: str, rng: Random) -> list[str]:
        question = [state.to_dict(), power, rng.getrandbits(64), self.is_new]
        print(json.dumps(question), file=self.process.stdin, flush=True)
        self.is_new = False
        return json.loads(self.process.stdout.readline())


def serve(checkout: Path) -> None:
    from tabletop_rules.diplomacy import search

    if not Path(search.__file__).is_relative_to(checkout):
        sys.exit(f"the library was imported from {search.__file__}, not from {checkout}")
    bots = {}
    for state, power, seed, is_new in map(json.loads, sys.stdin):
        if is_new:
            bots[power] = search.bot()
        orders = bots[power](dip.State.from_dict(state), power, Random(seed))
        print(json.dumps([str(order) for order in orders]), flush=True)


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
