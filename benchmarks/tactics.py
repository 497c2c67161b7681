"""Time the tactical questions, on real positions in which one power has 10 to 17 units.

    python benchmarks/tactics.py [GAMES] [--positions N]

That power faces all the rest, and each of the two is the side in turn. Without GAMES, the positions are
the real ones among the tests' questions, and the orders to refute are seeded random ones.
`stalemate` is also asked of published lines, and of five times as many positions from each stage of a game.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import median
from time import process_time
from typing import Any

from games import parser_with_games, read
from markdown_table import print_headings, print_row

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import tactics

QUESTIONS = Path(__file__).parent.parent / "tests/diplomacy/tactics/questions.jsonl"
SECONDS = 60
Turn = tuple[dip.State, Mapping[str, Sequence[dip.Order]]]


def large_power(state: dip.State) -> str | None:
    return next((power for power, units in state.units.items() if 10 <= len(units) <= 17), None)


def turns(path: Path | None, questions: list[dict[str, Any]], rng: Random) -> Iterator[Turn]:
    if path is None:
        for state in (position(question) for question in questions if question["id"].startswith("game-")):
            yield state, {power: dip.random_orders(state, power, rng) for power in dip.actors(state)}
    else:
        for game in read(path):
            played = (turn for turn in game.resolutions if turn.before.phase.kind is dip.PhaseKind.MOVEMENT)
            yield from ((turn.before, turn.orders) for turn in played)


def position(question: dict[str, Any]) -> dip.State:
    return dip.State.from_dict({key: question[key] for key in ("phase", "units")})


def fed(question: dict[str, Any]) -> dip.State:
    """The side's powers share the centres that it is to hold, but for any that would win the game."""
    board, side = dip.load_map(), question["side"]
    held = [center for center in board.supply_centers if center in question["goal"]["hold"]]
    held = held[: board.victory_centers - 1]
    centers = {power: held[number :: len(side)] for number, power in enumerate(side)}
    return dip.State.from_dict({"phase": question["phase"], "units": question["units"], "centers": centers})


def goals(state: dip.State, side: list[str], rng: Random) -> Iterator[tactics.Goal]:
    """Lose no centre; lose no unit; end with as many centres; take one centre next to a unit."""
    centers = [center for power in side for center in state.centers.get(power, ())]
    units = [unit.province for power in side for unit in state.units[power]]
    near = {place for unit in units for place in state.map.neighbors(unit)} & set(state.map.supply_centers)
    yield tactics.Goal(hold=centers)
    yield tactics.Goal(keep=units)
    yield tactics.Goal(centers=len(centers))
    if targets := sorted(near - {*centers, *units}):
        yield tactics.Goal(take=rng.choice(targets))


def timed(times: list[float], ask: Callable[..., Any], *arguments: Any) -> Any:
    start = process_time()
    try:
        return ask(*arguments, seconds=SECONDS, **({} if ask is tactics.stalemate else {"progress": False}))
    except TimeoutError as error:
        return error
    finally:
        times.append(process_time() - start)


def verdict(odds: tactics.Odds | TimeoutError) -> str:
    if isinstance(odds, TimeoutError):
        return f"no answer in {SECONDS} s"
    return "a guess" if odds.value else "value 0"


def time_stalemates(times: list[float], states: Iterable[dip.State]) -> None:
    """The power with the most units, and all the rest, are each the side in turn."""
    for state in states:
        leader = max(state.units, key=lambda power: len(state.units[power]))
        for side in ([leader], [power for power in state.map.players if power != leader]):
            timed(times, tactics.stalemate, state, side)


def main() -> None:
    parser = parser_with_games(__doc__)
    parser.add_argument("--positions", type=int, default=20, help="how many to draw (default: 20)")
    arguments, rng = parser.parse_args(), Random(1)
    questions = [json.loads(line) for line in QUESTIONS.read_text("utf-8").splitlines()]
    every = list(turns(arguments.games, questions, rng))
    found = [turn for turn in every if large_power(turn[0])]
    drawn = rng.sample(found, min(arguments.positions, len(found)))

    times: dict[str, list[float]] = defaultdict(list)
    verdicts: Counter[str] = Counter()
    for state, orders in drawn:
        power = large_power(state)
        for side in ([power], [other for other, units in state.units.items() if units and other != power]):
            own = {ally: orders.get(ally, ()) for ally in side}
            for goal in goals(state, side, rng):
                timed(times["refute"], tactics.refute, state, side, goal, own)
                if isinstance(timed(times["guarantee"], tactics.guarantee, state, side, goal), dict):
                    verdicts["guaranteed"] += 1
                else:
                    odds = timed(times["odds, where nothing is guaranteed"], tactics.odds, state, side, goal)
                    verdicts[verdict(odds)] += 1
    for question in questions:
        asked = position(question), question["side"], tactics.Goal(**question["goal"])
        if "orders" in question:
            timed(times["the tests' questions, yes or no"], tactics.refute, *asked, question["orders"])
        else:
            timed(times["the tests' questions, yes or no"], tactics.guarantee, *asked)
    states = [state for state, _ in every]
    stages = {
        "openings": [state for state in states if state.phase.year <= state.map.first_year + 1],
        "middle games": [state for state, _ in found],
        "end games": [state for state in states if max(map(len, state.units.values())) >= 15],
        "published lines": [fed(question) for question in questions if question["id"].startswith("line-")],
    }
    for stage, among in stages.items():
        if sample := rng.sample(among, min(5 * arguments.positions, len(among))):
            time_stalemates(times[f"stalemate, on {stage}"], sample)

    print(f"{len(drawn)} positions. Goals: {', '.join(f'{kind} {n}' for kind, n in verdicts.most_common())}.")
    print_headings("Processor seconds", "Count", "Median", "90%", "Worst")
    for label, taken in times.items():
        ninth_tenth = sorted(taken)[len(taken) * 9 // 10]
        print_row(label, len(taken), f"{median(taken):.3f}", f"{ninth_tenth:.2f}", f"{max(taken):.2f}")


if __name__ == "__main__":
    main()
