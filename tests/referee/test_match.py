import multiprocessing
import os
import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

import pytest
from helpers import position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli

match = partial(tr.match, games=1, seed=1, progress=False)


def before(year):
    return lambda state: state.phase.year >= year


def gives(orders):
    return lambda: lambda view, who, rng: orders


def raises(view, who, rng):
    raise KeyError("<b>\x1b")


class Auction:
    """Three seats bid 0, 1 or 2 at once, and the highest bid wins."""

    def start(self):
        return ()

    def actors(self, state):
        return () if state else "abc"

    def legal_orders(self, state, player):
        return 0, 1, 2

    def check(self, state, player, orders):
        return [] if 0 <= orders <= 2 else [tr.Problem("bid", "a bid is from 0 to 2", fatal=True)]

    def resolve(self, state, orders):
        return SimpleNamespace(state=tuple(orders[player] for player in "abc"))

    def random_orders(self, state, player, rng):
        return rng.randrange(3)

    def view(self, state, player):
        return None

    def standings(self, state):
        return dict(zip("abc", state or (0, 0, 0), strict=True))


def test_a_third_game_is_won_by_the_highest_standing_with_one_sample_a_game():
    players = {"first": lambda view, who, rng: {"a": 2, "b": 1, "c": 0}[who], "rest": gives(1)}
    result = match(Auction(), players, games=3)
    # The first wins, ties with both, and loses: 1, 1/3 and 0. Each of the rest gets 0, 1/3 and 1/2.
    first, rest = result.shares.values()
    assert (first.mean, first.error, first.games) == pytest.approx((4 / 9, 7**0.5 / 9, 3))
    assert (rest.mean, rest.error, rest.games) == pytest.approx((5 / 18, 7**0.5 / 18, 3))
    assert str(result).splitlines()[1].split() == ["first", "0.444", "0.294", "3", "0", "0"]


def test_a_ruleset_may_give_its_own_shares():
    game = Auction()
    game.shares = lambda state: {seat: bid / 4 for seat, bid in game.standings(state).items()}
    assert match(game, {"all": gives(1)}).shares["all"].mean == 0.25
    game.shares = game.standings
    with pytest.raises(tr.RulesError, match="from 0 to 1"):
        match(game, {"all": gives(2)})


def test_every_entry_gets_every_seat_equally_often_and_a_new_player_for_each():
    made = []
    players = dict.fromkeys("xyz", lambda: made.append(1) or dip.random_orders)
    result = match(dip, players, games=12, start=dip.start("six_players"), until=before(1901))
    counts = Counter(pair for game in result.games for pair in game.seats.items())
    powers = set(dip.start().map.powers) - {"ITALY"}
    assert counts == {(power, name): n for power in powers for name, n in zip("xyz", (2, 5, 5), strict=True)}
    assert len(made) == 72


@pytest.mark.parametrize(
    "start", [None, partial(dupli.start, 4, "chaos"), lambda number: dupli.start(3, "chaos", number)]
)
def test_each_game_of_dupli_has_its_own_deal_and_can_be_replayed(start):
    play = partial(match, dupli, {"all": dupli.random_bot}, games=8, start=start)
    result = play()
    assert result == play() != play(seed=2)
    assert len({game.start for game in result.games}) > 4  # Two players have only 16 sets of tie-breaks.
    for game in result.games:
        state = game.start
        for orders in game.orders:
            state = dupli.resolve(state, orders).state
        assert state == game.state
        assert game.shares == {seat: (seat in state.winners) / len(state.winners) for seat in game.seats}


def test_a_player_has_only_its_view_and_a_generator_of_its_own():
    seen = []

    def spy(view, who, rng):
        seen.append((view.hands.count(None), view.seat == who, rng.getrandbits(64)))
        return view.options[0]

    match(dupli, {"spy": lambda: spy}, games=3, start=partial(dupli.start, 3, "chaos"))
    assert {sight[:2] for sight in seen} == {(2, True)}
    assert len(set(seen)) == len(seen)


def test_diplomacy_ends_without_until_and_is_scored_by_squares():
    [game] = match(dip, {"idle": gives([])}).games
    assert str(game.to_game().state.phase) == "S2001M"
    assert game.shares["RUSSIA"] == pytest.approx(16 / (16 + 6 * 9))


def test_an_autumn_is_finished_before_the_centres_are_counted():
    centers = {"AUSTRIA": ["VIE", "BUD"], "ITALY": ["TRI", "ROM"]}
    start = position("F1901M", AUSTRIA="A VIE, A BUD", ITALY="A TRI", centers=centers)
    players = {"attack": gives(["A VIE - TRI", "A BUD S A VIE - TRI"]), "idle": gives([])}
    [game] = match(dip, players, start=start, until=lambda state: str(state.phase) == "F1901R").games
    assert str(game.state.phase) == "W1901A"
    assert game.shares["AUSTRIA"] == pytest.approx(9 / 10)


@pytest.mark.parametrize(
    ("entry", "kinds", "message", "moved"),
    [
        (raises, ["raised"], "S1901M: x, as AUSTRIA, raised: KeyError", False),
        (lambda: 1 / 0, ["raised"], "could not be made: ZeroDivisionError", False),
        (lambda: None, ["raised"], "it made None", False),
        (lambda view, who, rng: sys.exit(1), ["raised"], "SystemExit", False),
        (gives(None), ["illegal"], "gave None as its orders", False),
        (gives(7), ["illegal"], "gave 7 as its orders", False),
        (gives(["A VIE - GAL", "no, wait"]), ["illegal"], "cannot read 'no, wait'", False),
        (gives(["A VIE - GAL", "A BUD - PAR"]), ["illegal"], "A BUD - PAR is illegal", True),
        (gives(iter(["A VIE - GAL", "A BUD S A VIE"])), [], "Illegal", True),
    ],
)
def test_a_failure_is_counted_and_the_game_goes_on(entry, kinds, message, moved):
    result = match(dip, {"x": entry, "idle": gives([])}, until=lambda state: str(state.phase) == "F1901M")
    assert [failure.kind for failure in result.failures["x"]] == kinds
    assert message in str(result)
    assert bool(result.games[0].to_game().state.unit_at("GAL")) == moved


@pytest.mark.parametrize("ruleset", [dupli, Auction()])
def test_random_orders_stand_in_where_a_seat_must_play(ruleset):
    result = match(ruleset, {"x": gives("x")}, games=2)
    assert len(result.failures["x"]) == sum(len(step) for game in result.games for step in game.orders)
    assert not any(ruleset.actors(game.state) for game in result.games)


def test_the_first_traceback_is_shown_as_text():
    result = match(dupli, {"<i>": raises})
    assert str(result).count("Traceback") == 1
    assert "in raises" in str(result)
    assert "\x1b" not in str(result)
    assert not any(tag in result._repr_html_() for tag in ("<b>", "<i>"))


@pytest.mark.parametrize(
    "pool",
    [ThreadPoolExecutor, partial(ProcessPoolExecutor, mp_context=multiprocessing.get_context("spawn"))],
)
def test_the_result_is_the_same_in_a_pool(pool):
    with pool(2) as executor:
        assert mixed(executor) == mixed(None)


def mixed(executor):
    players = {"x": lambda: dip.baselines.influence, "y": dip.random_orders, "z": lambda a, b, c: 1 / 0}
    result = match(dip, players, games=3, until=lambda state: state.phase.year > 1902, executor=executor)
    return pickle.loads(pickle.dumps(result)), str(result).split("Traceback")[0]


def test_the_result_is_the_same_on_dask():
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with distributed.Client(n_workers=2, threads_per_worker=1, **options) as client:
        assert mixed(client) == mixed(None)


def test_the_result_is_the_same_for_any_hash_seed():
    program = """
import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
players = {"x": dip.baselines.influence, "y": lambda view, who, rng: set(dip.random_orders(view, who, rng))}
result = tr.match(dip, players, games=2, seed=1, until=lambda state: state.phase.year > 1904)
print([game.to_game().to_dict() for game in result.games])
"""
    runs = ({**os.environ, "PYTHONHASHSEED": seed} for seed in "12")
    assert len({subprocess.check_output([sys.executable, "-c", program], env=env) for env in runs}) == 1


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"ruleset": "dupli"}, "must be a Ruleset"),
        ({"players": {}}, "at least one entry"),
        ({"players": {"old": lambda view, rng: ()}}, r"'old' must be .* player\(view, who, rng\)"),
        ({"players": {"x": gives(())()}}, "every game would share"),
        ({"players": dict.fromkeys("xyz", dupli.random_bot)}, "'z' would get no seat"),
        ({"games": 0}, "games must be at least 1"),
        ({"until": 1920}, "until must be a function"),
        ({"start": lambda: dupli.start(4, "chaos")}, "must take an argument `seed`"),
        ({"start": dip.start()}, "must be a Dupli State"),
        ({"executor": 4}, "the executor must be"),
    ],
)
def test_a_mistake_is_refused_before_any_game(changes, message):
    with pytest.raises(tr.RulesError, match=message):
        match(**{"ruleset": dupli, "players": {"x": dupli.random_bot}} | changes)
