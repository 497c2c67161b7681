"""The layout of arrays, and what is refused."""

import pickle

import numpy as np
import pytest
from helpers import play, position, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch

LAYOUT = batch.Layout.of()
AT = {code: column for column, code in enumerate(LAYOUT.locations)}
RETREAT = position(
    "S1901R", FRANCE="A BUR", dislodged={"GERMANY": ["A BUR"]}, retreats={"A BUR": ["MUN", "RUH"]}
)
WON = position("W1905A", FRANCE="A PAR", centers={"FRANCE": dip.load_map().supply_centers[:18]})
WINTER = position("W1901A", RUSSIA="A UKR", FRANCE="A PAR, A BUR, A GAS, F MAO")
MIXED = [dip.start(), RETREAT, WON, WINTER]
NAMES = ("units", "unit_powers", "owners", "phase", "year", "dislodged", "dislodged_powers", "retreats")


@pytest.fixture
def mixed():
    return batch.Positions.from_states(MIXED)


def arrays_of(positions):
    return {name: getattr(positions, name).astype(np.int64) for name in NAMES}


def test_the_documented_values(mixed):
    assert (LAYOUT.provinces[0], len(LAYOUT.provinces), LAYOUT.locations[75:77]) == (
        "ADR",
        75,
        ("BUL/EC", "BUL/SC"),
    )
    assert mixed.units[0, [AT["BUR"], AT["PAR"], AT["BRE"], AT["NTH"], AT["STP"]]].tolist() == [0, 1, 2, 0, 3]
    assert mixed.unit_powers[0, [AT["BUR"], AT["VIE"], AT["CON"]]].tolist() == [-1, 0, 6]
    assert (mixed.phase.tolist(), mixed.winner.tolist()) == ([0, 1, 4, 4], [-1, -1, 2, -1])
    assert [LAYOUT.moves[move][1] for move in mixed.retreats[1].nonzero()[0]] == ["MUN", "RUH"]
    assert mixed.standings()[0].tolist() == [3, 3, 3, 3, 3, 4, 3]
    assert mixed.orderers[:, [AT["BUR"], AT["MOS"]]].tolist() == [[-1, 5], [3, -1], [-1, -1], [2, 5]]
    assert mixed.nbytes / len(mixed) <= 512
    number = mixed[:1].encode([{"FRANCE": "A MAR S A PAR - BUR"}])[0, AT["MAR"]]
    assert number == 5 | AT["PAR"] << 4 | AT["BUR"] << 17


def test_positions_are_a_sequence_of_values(mixed):
    assert mixed.to_states() == list(mixed) == MIXED
    assert (mixed[-1], mixed[np.int64(2)].winner) == (WINTER, "FRANCE")
    assert mixed[::-2].to_states() == mixed[[3, 1]].to_states() == [WINTER, RETREAT]
    assert mixed[mixed.winner >= 0].to_states() == [WON]
    assert mixed[:2].repeat(2).to_states() == [MIXED[0], MIXED[0], RETREAT, RETREAT]
    assert batch.Positions.concatenate([mixed[:1], mixed[[]], mixed[1:]]) == mixed != mixed[1:]
    copy = pickle.loads(pickle.dumps(mixed))
    assert (copy, hash(copy)) == (mixed, hash(mixed))
    with pytest.raises(IndexError):
        mixed[4]
    for positions in (mixed, copy, mixed[[0]], batch.rollout(mixed, 1)):
        with pytest.raises(ValueError, match="read-only"):
            positions.units[0, 0] = 99


def test_no_rows():
    none = batch.Positions.from_states([])
    assert len(batch.resolve(none, none.encode([]))) == len(batch.rollout(none)) == 0
    assert batch.random_orders(none, 1).shape == (0, 75)
    assert batch.legal_mask(none).shape == (0, len(batch.Vocabulary.of()))
    assert batch.Positions.from_arrays(**arrays_of(none)) == none


def test_arrays_are_copied_in(mixed):
    arrays = arrays_of(mixed)
    positions = batch.Positions.from_arrays(**arrays)
    arrays["units"][:] = 99
    assert positions == mixed


def test_retreats_default_to_every_empty_neighbour(mixed):
    positions = batch.Positions.from_arrays(**arrays_of(mixed) | {"retreats": None})
    assert positions[1].retreats[dip.Unit("A", "BUR")] == dip.load_map().neighbors("BUR", "army")


@pytest.mark.parametrize(
    ("name", "index", "value", "message"),
    [
        ("units", (0, AT["PAR"]), 257, r"units\[0, 46\] \(PAR\) is 257, but must be from 0 to 3"),
        ("units", (0, AT["PAR"]), 2, r"\(PAR\) is 2, a unit that cannot stand there"),
        ("units", (0, AT["BRE"]), 3, "cannot stand there"),
        ("units", (3, AT["MAO"]), 1, "cannot stand there"),
        ("units", (0, AT["BUR"]), 1, r"powers.*\(BUR\) is -1, but must be -1 exactly where units is 0"),
        ("unit_powers", (0, AT["BUR"]), 1, "exactly where"),
        ("unit_powers", (0, AT["PAR"]), 7, "from -1 to 6"),
        ("owners", (0, AT["PAR"]), -2, "from -1 to 6"),
        ("owners", (0, AT["BUR"]), 1, "not a supply centre"),
        ("dislodged_powers", (1, AT["BUR"]), -1, "exactly where dislodged is 0"),
        ("phase", 1, 0, "not a retreat phase"),
        ("phase", 2, 5, r"phase\[2\] is 5"),
        ("year", 0, 2**40, "from 0 to 999,999,999"),
        ("retreats", (0, 0), 1, "not a move of a dislodged unit"),
        ("retreats", (1, 0), 2, "0 or 1"),
    ],
)
def test_an_impossible_position_is_refused_with_its_place(mixed, name, index, value, message):
    arrays = arrays_of(mixed)
    arrays[name][index] = value
    with pytest.raises(tr.RulesError, match=message):
        batch.Positions.from_arrays(**arrays)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "spoil",
    [lambda array: array[1:], lambda array: array[None], lambda array: array * 1.0, lambda array: "x"],
)
def test_a_wrong_shape_or_type_is_refused(mixed, name, spoil):
    arrays = arrays_of(mixed)
    with pytest.raises(tr.RulesError, match="must"):
        batch.Positions.from_arrays(**arrays | {name: spoil(arrays[name])})


@pytest.mark.parametrize(
    "number",
    [-1, 11, 15, 1 | 1 << 4, 1 | 1 << 17, 2 | 81 << 17, 4 | 75 << 4, 9, 9 | 4 << 4, 2**31, 2**32 + 1],
)
@pytest.mark.parametrize("use", [batch.resolve, batch.Positions.decode])
def test_a_number_that_is_not_an_order_is_refused(mixed, number, use):
    orders = np.zeros((4, 75), np.int64)
    orders[2, AT["BUR"]] = number
    with pytest.raises(
        tr.RulesError, match=rf"orders\[2, {AT['BUR']}\] \(BUR\) is {number}, which is not an order"
    ):
        use(mixed, orders)


def test_an_error_in_a_late_chunk_names_the_right_row():
    orders = np.zeros((60_000, 75), np.int32)
    orders[59_999, 3] = 14
    with pytest.raises(tr.RulesError, match=r"orders\[59999, 3\]"):
        batch.resolve(batch.Positions.from_states([RETREAT]).repeat(60_000), orders, threads=2)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (
            lambda positions: batch.resolve(positions, np.zeros((3, 75), int)),
            r"shape \(4, 75\), not \(3, 75\)",
        ),
        (lambda positions: batch.resolve(positions, np.zeros((4, 75))), "integers, not of float64"),
        (lambda positions: batch.resolve(positions, np.zeros_like(positions.units)), "need 32 bits"),
        (lambda positions: batch.resolve(positions, [[1], [1, 2]]), "not an array"),
        (lambda positions: batch.resolve(positions, [{}] * 4), "positions.encode"),
        (lambda positions: batch.resolve(MIXED, []), "Positions.from_states"),
        (
            lambda positions: batch.resolve(positions, positions.encode([{}] * 4), threads=0),
            "threads must be at least 1",
        ),
        (lambda positions: batch.rollout(positions, years=-1), "years must be from 0"),
        (lambda positions: batch.rollout(positions, seed=1.5), "seed must be a whole number"),
        (lambda positions: batch.rollout(positions, policy="best"), "'uniform', 'coordinated' or 'greedy'"),
        (lambda positions: batch.rollout(positions, executor=4), "Executor"),
        (lambda positions: batch.legal_mask(positions, "FRANC"), "did you mean FRANCE"),
        (lambda positions: positions.encode([{}]), "4 positions but 1"),
        (lambda positions: positions.encode({"FRANCE": []}), "list of Mapping"),
        (lambda positions: positions.encode([{}, {"FRANCE": ["A XYZ H"]}, {}, {}]), "row 1: FRANCE"),
        (lambda positions: batch.Positions.from_states(dip.start()), "list of State"),
        (
            lambda positions: batch.Positions.from_states([WON, dip.start(rules="1971")]),
            r"states\[1\] has different rules",
        ),
        (lambda positions: batch.Positions.from_states([WON, dip.start("chaos")]), "different map"),
        (lambda positions: batch.Vocabulary.of().index("A PAR - MOS"), "not in the vocabulary"),
    ],
)
def test_bad_arguments(mixed, call, message):
    with pytest.raises(tr.RulesError, match=message):
        call(mixed)


def test_orders_in_any_integer_type_and_memory_order(mixed):
    orders = batch.random_orders(mixed, 1)
    expected, frozen = batch.resolve(mixed, orders), orders.copy()
    frozen.flags.writeable = False
    for form in (
        orders.tolist(),
        orders.astype(np.uint64),
        np.asfortranarray(orders),
        orders.astype(">i4"),
        frozen,
    ):
        assert batch.resolve(mixed, form) == expected
    assert batch.resolve(mixed[::-1], orders[::-1]) == expected[::-1]
    assert mixed.to_states() == MIXED


def test_a_finished_game_stays_as_it_is(mixed):
    orders = mixed.encode([{}, {}, {"FRANCE": "A MAR B"}, {}])
    assert batch.resolve(mixed, orders)[2] == batch.rollout(mixed)[2] == WON
    assert not batch.legal_mask(mixed)[2].any()
    assert not batch.random_orders(mixed, 1)[2].any()


def test_encoding_keeps_the_orders_that_count():
    orders = {"RUSSIA": "F STP B, WAIVE, F STP/NC B, A STP B, A WAR B, A MOS B", "FRANCE": "F MAO D, A BUR D"}
    positions = batch.Positions.from_states([WINTER])
    numbers = positions.encode([{power: own.split(", ") for power, own in orders.items()}])
    assert {power: texts(own) for power, own in positions.decode(numbers)[0].items()} == {
        "FRANCE": ["F MAO D"],
        "RUSSIA": ["WAIVE", "F STP/NC B", "A WAR B"],
    }
    assert batch.resolve(positions, numbers)[0] == play(WINTER, **orders).state


def test_the_vocabulary_is_in_its_documented_order():
    vocabulary = batch.Vocabulary.of()
    assert texts(vocabulary)[:4] == ["F ADR H", "F ADR D", "F ADR - ALB", "F ADR R ALB"]
    assert np.all(np.diff(vocabulary.provinces) >= 0)
    assert "A PAR - BUR" in vocabulary
    assert dip.Move("A PAR", "MOS") not in vocabulary
    index = vocabulary.index("A MAR S A PAR - BUR")
    assert vocabulary.span("mar").start <= index < vocabulary.span("MAR").stop
    assert (vocabulary.provinces[index], vocabulary.numbers[index]) == (
        AT["MAR"],
        5 | AT["PAR"] << 4 | AT["BUR"] << 17,
    )
    assert pickle.loads(pickle.dumps(vocabulary)) is vocabulary


def test_more_powers_than_a_byte_holds():
    provinces = {
        f"P{n}": {"terrain": "land", "supply_center": True, "army": [f"P{n ^ 1}"]} for n in range(400)
    }
    powers = {f"X{n:03}": {"home": [f"P{2 * n}"], "units": [f"A P{2 * n}"]} for n in range(200)}
    state = dip.start({"name": "many", "powers": powers, "provinces": provinces})
    positions = batch.Positions.from_states([state])
    assert (positions.unit_powers.max(), positions[0]) == (199, state)
    assert (
        batch.resolve(positions, positions.encode([{"X199": "A P398 - P399"}]))[0].power_at("P399") == "X199"
    )
