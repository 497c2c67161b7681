"""A match: many games between computer players, with the seats taken in turn."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial
from inspect import isfunction, signature
from typing import Any

from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, check_type, whole_number, wrong_type
from tabletop_rules._common.errors import RulesError, quote
from tabletop_rules._referee.match_game import Contest, Player, derived_seed, play_game
from tabletop_rules._referee.match_results import Match, MatchGame
from tabletop_rules._referee.ruleset import Ruleset


def match(
    ruleset: Ruleset,
    players: Mapping[str, Callable[[], Player] | Player],
    *,
    games: int,
    seed: int,
    start: Any = None,
    until: Callable[[Any], object] | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Match:
    """Play `games` games, and give each entry of `players` its mean share of them (docs/matches.md).

    An entry is a function without arguments that makes a player, `player(view, who, rng)`. A player that is
    a plain function can stand for itself. The first entry takes each seat in turn, and the others fill the
    rest. A player that raises or gives illegal orders is counted, and the game goes on.

    `start` is a state, or a function that makes one from each game's own `seed`. A game is cut short once
    `until(state)` is true; without it, a game of Diplomacy ends after 100 years. The result is the same on
    any `executor`. With `progress`, a match that takes over two seconds draws a bar on standard error.
    """
    check_type(ruleset, Ruleset, "the ruleset", "a Ruleset, such as the module `diplomacy` or `dupli`")
    check_type(players, Mapping, "players", "a mapping from names to functions that make a player")
    if not players:
        raise RulesError("a match needs at least one entry in `players`")
    if until is not None and not _takes(until, 1):
        raise wrong_type("until", "a function of a state", until)
    if executor is not None and not callable(getattr(executor, "submit", None)):
        raise wrong_type("the executor", "a concurrent.futures.Executor", executor)
    games, seed = whole_number(games, "games", 1), whole_number(seed, "the seed")
    contest = Contest(ruleset, {name: _maker(name, entry) for name, entry in players.items()}, seed, until)

    plans = [
        (number, state, _seating(list(ruleset.standings(state)), list(players), number))
        for number, state in enumerate(_starts(ruleset.start if start is None else start, seed, games))
    ]
    seated = {name for _, _, seating in plans for name in seating.values()}
    if left_out := [name for name in players if name not in seated]:
        raise RulesError(f"{quote(left_out[0])} would get no seat: play more games than {games}")

    # Each task is one function, since Dask looks inside arguments for its own tasks and keys.
    tasks = [partial(play_game, contest, *plan) for plan in plans]
    hidden = not as_flag(progress, "progress")
    with closing(_results(tasks, executor)) as results:
        return Match(
            tuple(players), tuple(tqdm(results, total=games, unit=" games", delay=2, disable=hidden))
        )


def _results(
    tasks: Sequence[Callable[[], MatchGame]], executor: Executor | None
) -> Generator[MatchGame, None, None]:
    """In order. After an error or an interrupt, the games that have not begun are cancelled."""
    if executor is None:
        yield from (task() for task in tasks)
        return
    futures = deque(map(executor.submit, tasks))
    try:
        while futures:
            yield futures.popleft().result()
    finally:
        for future in futures:
            future.cancel()


def _takes(function: Any, count: int) -> bool:
    """Whether it can be called with that many arguments, as far as can be told."""
    try:
        signature(function).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:  # Some compiled functions have no signature.
        pass
    return True


def _maker(name: str, entry: Any) -> Callable[[], Player]:
    check_type(name, str, "each name in `players`", "text")
    if _takes(entry, 0):
        return partial(entry)
    if isfunction(entry) and not entry.__closure__ and _takes(entry, 3):
        return partial(_itself, entry)
    if _takes(entry, 3):
        raise RulesError(
            f"the entry {quote(name)} is a player that may keep a memory, which every game would share: "
            "give a function without arguments that makes it, such as `search.bot` for `search.bot()`"
        )
    expected = "a function without arguments that makes a player(view, who, rng)"
    raise wrong_type(f"the entry {quote(name)}", expected, entry)


def _itself(player: Player) -> Player:
    return player


def _starts(start: Any, seed: int, games: int) -> Iterator[Any]:
    seeds = (derived_seed(seed, number, "start") % 2**32 for number in range(games))
    if not callable(start):
        return (start for _ in seeds)
    if "seed" in (parameters := signature(start).parameters):
        if parameters["seed"].kind is not parameters["seed"].POSITIONAL_ONLY:
            return (start(seed=own) for own in seeds)
    elif _takes(start, 0):
        state = start()
        is_value = getattr(type(state), "__eq__", None) is not object.__eq__
        if is_value and state != start():
            raise RulesError("`start` gives a different state each time, so it must take an argument `seed`")
        return (state for _ in seeds)
    if not _takes(start, 1):
        raise wrong_type("start", "a state, or a function of a seed", start)
    return map(start, seeds)


def _seating(seats: Sequence[Any], names: Sequence[str], number: int) -> dict[Any, str]:
    """Everybody moves on by one seat in each game. After each full turn, the others change places."""
    if not seats:
        raise RulesError("the game has no seats: its `standings` are empty")
    turns, first = divmod(number, len(seats))
    others = names[1:] or names
    around = [names[0], *(others[(turns + index) % len(others)] for index in range(len(seats) - 1))]
    return {seat: around[index - first] for index, seat in enumerate(seats)}
