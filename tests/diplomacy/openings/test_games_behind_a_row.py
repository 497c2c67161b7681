"""The explorer's answers about single games, against counts that are made from the games themselves."""

from collections import Counter
from itertools import islice
from random import Random

import attrs
import pytest
from helpers import CORPUS, needs_corpus, position

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

PHASES = ["S1901M", "F1901M", "F1901R", "W1901A", "S1902M", "S1902R", "F1902M", "F1902R", "W1902A"]


def random_game(seed):
    game, rng = dip.Game(dip.start(), id=f"game {seed}"), Random(seed)
    while game.state.phase.year < 1903:
        game = game.play({one: dip.random_orders(game.state, one, rng) for one in dip.actors(game.state)})
    return [game, game.stop(), game.concede("ITALY"), game.declare_draw(["ITALY", "FRANCE"])][seed % 4]


@pytest.fixture(scope="module", params=["random", pytest.param("real", marks=needs_corpus)])
def archive(request):
    if request.param == "random":
        games = [random_game(seed) for seed in range(24)]
    else:
        games = list(islice(dip.read_games(CORPUS / "archive/droidippy.jsonl.gz"), 40))
    return games, openings.Explorer(games)


def turns_of(games, phase):
    return [(game, turn) for game in games for turn in game.resolutions if str(turn.before.phase) == phase]


def test_successes_are_those_of_the_rulings(archive):
    games, book = archive
    for phase in PHASES:
        given, succeeded = Counter(), Counter()
        for _, turn in turns_of(games, phase):
            for province in dip.legal_orders(turn.before):
                if (ruling := turn.outcome(province)) and turn.orders.get(ruling.power):
                    key = ruling.power, province, type(ruling.order)
                    given[key] += 1
                    succeeded[key] += ruling.status == "succeeds"
        empty = position(phase) if phase[-1] != "R" else position()
        for row in book.successes(phase=phase).query("order != 'WAIVE'").itertuples():
            order = dip.parse_order(row.order, empty)
            key = row.power, order.unit.province, type(order)
            given[key] -= row.games
            succeeded[key] -= row.succeeded
            assert row.share_low <= row.share == row.succeeded / row.games <= row.share_high
        assert not any(given.values())
        assert not any(succeeded.values())


def test_games_and_endings_are_those_of_the_records(archive):
    games, book = archive
    expected = []
    for number, game in enumerate(games):
        kind, powers = (game.ending.kind, game.ending.powers) if game.ending else ("unfinished", ())
        for power, centers in dip.standings(game.state).items():
            if power in powers:
                result = "won" if kind == "victory" else "drew"
            else:
                result = "eliminated" if not centers else "lost" if powers else "undecided"
            year, score = game.resolutions[-1].before.phase.year, dip.score(game, "sum-of-squares")[power]
            expected.append((number, game.id, kind, year, power, result, centers, score))
    assert list(book.games().itertuples(index=False, name=None)) == expected
    counted = {(row.power, row.result): row.games for row in book.endings().itertuples() if row.games}
    assert counted == Counter(row[4:6] for row in expected)
    assert book.endings("ITALY")["share"].sum() == pytest.approx(1)


@pytest.mark.parametrize("phase", ["S1901M", "F1901R", "W1901A", "S1902M"])
def test_each_game_is_behind_exactly_one_row(archive, phase):
    games, book = archive
    behind = []
    for row in book.moves("RUSSIA", phase).itertuples():
        found = book.given("RUSSIA", row.orders, phase, exactly=True).games("RUSSIA")
        assert (len(found), found["score"].mean()) == (row.games, pytest.approx(row.score))
        behind += list(found["id"])
    assert sorted(behind) == sorted(
        game.id for game, turn in turns_of(games, phase) if turn.orders.get("RUSSIA")
    )


def test_the_games_at_a_position(archive):
    games, book = archive
    for phase in PHASES:
        states = {
            game.id: attrs.evolve(turn.before, rules=dip.start().rules)
            for game, turn in turns_of(games, phase)
        }
        for state in islice(states.values(), 3):
            assert list(book.at(state).games("ITALY")["id"]) == [id for id in states if states[id] == state]
            for power in dip.actors(state):
                parts = {
                    id: (at.units[power], at.centers[power], at.dislodged[power]) for id, at in states.items()
                }
                own = state.units[power], state.centers[power], state.dislodged[power]
                found = [id for id in book.at(state, power).games(power)["id"] if id in states]
                assert found == [id for id in states if parts[id] == own]


def test_exactly_tells_a_set_of_builds_from_a_larger_one():
    year = (
        dip.Game(dip.start()).play({"FRANCE": ["A MAR - SPA", "A PAR - PIC"]}).play({"FRANCE": "A PIC - BEL"})
    )
    book = openings.Explorer(
        [year.play({"FRANCE": builds}) for builds in (["A PAR B", "F MAR B"], ["A PAR B"])]
    )
    assert list(book.given("FRANCE", "A PAR B", "W1901A").games("FRANCE")["game"]) == [0, 1]
    assert list(book.given("FRANCE", "A PAR B", "W1901A", exactly=True).games("FRANCE")["game"]) == [1]
    nothing = book.given("FRANCE", "A PAR - PIC", exactly=True)
    assert nothing.games().empty
    assert nothing.successes().empty
    assert nothing.endings()["games"].sum() == 0
    with pytest.raises(tr.RulesError, match="standard map"):
        book.at(dip.start("hundred"))
