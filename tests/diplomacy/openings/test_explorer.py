import gzip
import json
import pickle
from collections import Counter
from itertools import islice
from xml.etree import ElementTree

import pandas as pd
import pytest
from helpers import CORPUS, needs_corpus
from scipy import stats

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

MAGINOT = ["A MAR S A PAR - BUR", "A PAR - BUR", "F BRE - MAO"]
PICARDY = ["A MAR - SPA", "A PAR - PIC", "F BRE - MAO"]
BURGUNDY = {"GERMANY": ["A MUN - BUR"]}


def game(*phases):
    played = dip.Game(dip.start())
    for orders in phases:
        played = played.play(orders if isinstance(orders, dict) else {"FRANCE": orders})
    return played


GAMES = [
    # A fleet takes Spain. France has five centres, and then six.
    game(
        {"FRANCE": MAGINOT, **BURGUNDY},
        ["A BUR - BEL", "F MAO - SPA/SC"],
        ["A PAR B", "F BRE B"],
        ["F SPA/SC - POR"],
        [],
    ),
    # An army takes Spain, and one of two builds is used.
    game({"FRANCE": PICARDY, **BURGUNDY}, ["A PIC - BEL"], ["A PAR B"], ["A SPA - POR"]),
    # Nobody gains a centre, so there is no winter.
    game({"FRANCE": MAGINOT, **BURGUNDY}, ["A BUR - MOS"]),
    # France is dislodged, while England lands in Norway.
    game(
        {
            "FRANCE": MAGINOT,
            "GERMANY": ["A MUN - RUH", "A BER - MUN"],
            "ENGLAND": ["A LVP - YOR", "F LON - NTH"],
        },
        {
            "GERMANY": ["A RUH - BUR", "A MUN S A RUH - BUR"],
            "ENGLAND": ["A YOR - NWY", "F NTH C A YOR - NWY"],
        },
        ["A BUR R BEL"],
    ),
    # France is absent, and the record stops after the spring.
    game(BURGUNDY),
]
BOOK = openings.Explorer(GAMES)


def counts(frame):
    return dict(zip(frame["name"], frame["games"], strict=True))


def test_the_first_moves_are_those_of_statistics():
    assert len(BOOK) == 5
    assert counts(BOOK.moves("france")) == {"Maginot Opening": 3, "Picardy Opening": 1}
    pd.testing.assert_frame_equal(BOOK.moves(), openings.statistics(GAMES))
    assert BOOK.moves("TURKEY").empty


def test_a_line_is_followed_through_the_years():
    line = BOOK.given("GERMANY", "A MUN - BUR").given("FRANCE", "Maginot Opening")
    assert repr(line) == "<Explorer of 2 games, given GERMANY A MUN - BUR; FRANCE Maginot Opening>"
    assert line.moves("FRANCE", "F1901M")[["orders", "games", "centers"]].to_numpy().tolist() == [
        ["A BUR - BEL, A MAR H, F MAO - SPA/SC", 1, 5],
        ["A BUR H, A MAR H, F MAO H", 1, 3],
    ]
    assert line.moves("FRANCE", "S1902M")["centers"].tolist() == [6]
    assert counts(BOOK.moves("FRANCE", "W1901A")) == {"A PAR B": 1, "A PAR B, F BRE B": 1}
    assert counts(BOOK.moves("FRANCE", dip.Phase.parse("F1901R"))) == {"A BUR R BEL": 1}
    assert counts(BOOK.moves("ENGLAND", "F1901M")) == {"A YOR - NWY VIA, F EDI H, F NTH C A YOR - NWY": 1}


@pytest.mark.parametrize(
    ("power", "orders", "phase", "games"),
    [
        ("FRANCE", "maginot opening", "S1901M", 3),
        ("FRANCE", iter(MAGINOT), "S1901M", 3),
        ("FRANCE", "Paris to Burgundy; Bre-MAO", "S1901M", 3),
        ("FRANCE", dip.parse_order("F BRE - MAO", dip.start()), "S1901M", 4),
        ("FRANCE", "A PAR H", "S1901M", 0),  # An absent power does not hold.
        ("GERMANY", "F KIE H", "S1901M", 5),
        ("FRANCE", "ブルゴーニュ→ベルギー", "F1901M", 1),
        ("FRANCE", "A BUR - BEL VIA", "f1901m", 1),
        ("FRANCE", "MAO - SPA", "F1901M", 1),
        ("FRANCE", "F MAO - SPA/NC", "F1901M", 0),
        ("FRANCE", "A BUR - MUN", "F1901M", 0),
        ("ENGLAND", "A YOR - NWY", "F1901M", 1),
        ("ENGLAND", "A YOR - NWY VIA", "F1901M", 1),
        ("FRANCE", "Bur - Bel", "F1901R", 1),
        ("FRANCE", "A BUR D", "F1901R", 0),
        ("FRANCE", "build Paris", "W1901A", 2),
        ("FRANCE", "A PAR B, WAIVE", "W1901A", 1),
        ("FRANCE", "A BRE B", "W1901A", 0),
        ("FRANCE", "Spain to Portugal", "S1902M", 2),
        ("FRANCE", "A Bel H, Spa - Por", "S1902M", 2),
        ("FRANCE", "A SPA - POR", "S1902M", 1),
        ("FRANCE", "fleet Spain to Portugal", "S1902M", 1),
    ],
)
def test_orders_are_given_in_any_style(power, orders, phase, games):
    assert len(BOOK.given(power, orders, phase=phase)) == games


def test_a_family_name_takes_the_whole_family():
    named = openings.named()
    (power, name), family = next(group for group in named.groupby(["power", "name"]) if len(group[1]) > 1)
    book = openings.Explorer([game({power: orders.split(", ")}) for orders in family["orders"]])
    assert len(book.given(power, name)) == len(family)


@pytest.mark.parametrize(
    ("orders", "phase", "message"),
    [
        ("Magnot Opening", "S1901M", "did you mean Maginot Opening"),
        ("Maginot Opening", "F1901M", "is an opening of S1901M"),
        ("A PAR - MUN", "S1901M", "not adjacent"),
        ("A MUN - BUR", "S1901M", "belongs to Germany"),
        ([], "S1901M", "no orders of FRANCE"),
        ("A BUR - BLX", "F1901M", "unknown province"),
        ("A BUR - MOS", "F1901M", "not adjacent"),
        ("F BUR - BEL", "F1901M", "no fleet in BUR"),
        ("A RUH - BUR", "F1901M", "no army in RUH"),
        (["A BUR - BEL", "A BUR H"], "F1901M", "two orders for BUR"),
        ("A MAR R GAS", "F1901R", "no dislodged army in MAR"),
        ("A BUR R RUH", "F1901R", "could not order"),
        ("A BEL B", "W1901A", "not a home centre"),
        ("A PAR H", "S1903M", "last_year=1903"),
        ("A PAR H", "autumn", "is not a phase"),
    ],
)
def test_a_typo_or_an_impossible_order_is_an_error(orders, phase, message):
    with pytest.raises(tr.RulesError, match=message):
        BOOK.given("FRANCE", orders, phase)


def test_owners_are_counted_in_the_games_that_got_that_far():
    owners = BOOK.owners(1901)
    assert (owners.shape, owners.attrs["games"]) == ((34, 8), 4)
    assert owners.loc["BEL", ["FRANCE", "nobody"]].tolist() == [0.75, 0.25]
    assert BOOK.owners(1901, figure="games").loc["BEL", "FRANCE"] == 3
    ends = [BOOK.owners(1901, figure=end).loc["BEL", "FRANCE"] for end in ("share_low", "share_high")]
    assert ends == pytest.approx(stats.binomtest(3, 4).proportion_ci(method="wilson"))
    assert BOOK.owners(1900).loc["BEL", "nobody"] == 1
    assert openings.Explorer(GAMES, last_year=1901).owners(1902).loc["POR", "FRANCE"] == 1


@pytest.mark.parametrize(
    ("phase", "province", "power", "games", "total"),
    [
        ("S1901M", "STP", "RUSSIA", 5, 5),
        ("S1901R", "BUR", "FRANCE", 3, 5),
        ("F1901M", "BUR", "GERMANY", 2, 5),
        ("F1901R", "BUR", "FRANCE", 1, 4),
        ("W1901A", "PAR", "nobody", 4, 4),
        ("S1902M", "SPA", "FRANCE", 2, 3),
    ],
)
def test_occupancy_counts_skipped_phases(phase, province, power, games, total):
    shares = BOOK.occupancy(phase)
    assert (shares.loc[province, power], shares.attrs["games"]) == (games / total, total)
    assert shares.sum(axis=1).tolist() == pytest.approx([1] * 75)


def test_an_explorer_with_no_games_left_still_answers():
    empty = BOOK.given("FRANCE", "A PAR - GAS").given("FRANCE", "A BUR - BEL", "F1901M")
    assert (len(empty), len(empty.moves("FRANCE"))) == (0, 0)
    assert empty.moves().columns.tolist() == BOOK.moves().columns.tolist()
    assert empty.owners(1901).isna().all(axis=None)
    assert not empty.occupancy("F1901M", figure="games").any(axis=None)
    with pytest.raises(tr.RulesError, match="nothing to draw"):
        openings.draw_chart(empty.moves())
    with pytest.raises(tr.RulesError, match="nothing to draw"):
        openings.draw_shares(empty.owners(1901), "FRANCE")


def test_a_pickle_holds_no_game_and_gives_the_same_answers():
    stored = pickle.dumps(BOOK)
    assert b"_games.game" not in stored
    assert b"_model.state" not in stored
    pd.testing.assert_frame_equal(pickle.loads(stored).moves(None, "F1901M"), BOOK.moves(None, "F1901M"))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: openings.Explorer(GAMES, system="elo"), "unknown scoring system"),
        (lambda: openings.Explorer(GAMES, last_year=2), "at least 1901"),
        (lambda: BOOK.owners("W1901A"), "whole number"),
        (lambda: BOOK.owners(1901, figure="low"), "'share_low'"),
        (lambda: BOOK.moves("Spain"), "Spain"),
        (lambda: openings.draw_chart(BOOK.owners(1901)), "frame of openings"),
        (lambda: openings.draw_chart(openings.survey(), "score"), "must be 'share'"),
        (lambda: openings.draw_shares(BOOK.owners(1901)), "whose shares"),
        (lambda: openings.draw_shares(BOOK.moves(), "FRANCE"), "no column"),
    ],
)
def test_bad_arguments(ask, message):
    with pytest.raises(tr.RulesError, match=message):
        ask()


def test_control_characters_in_a_chart_are_spelt_out():
    frame = openings.survey("ITALY").head(1).assign(name="bell\a\ttab", orders="A\x1bB\ud800")
    svg = openings.draw_chart(frame, title="nul\0").svg
    ElementTree.fromstring(svg)
    assert all(text in svg for text in (r"bell\x07 tab", r"A\x1bB\ud800", r"nul\x00"))


def test_pictures_say_what_they_show():
    contested = BOOK.given("GERMANY", "A MUN - BUR")
    chart = openings.draw_chart(contested.moves("FRANCE"), "score")
    for text in ("Maginot Opening", "2 games", "Mean score", "given GERMANY A MUN - BUR"):
        assert text in chart.svg
    assert openings.draw_chart(openings.survey("ITALY"), title="--><b>$^$ &").png(200)[1:4] == b"PNG"
    board = openings.draw_shares(contested.owners(1901), "france")
    assert "Per cent of 3 games" in board.svg
    assert board == openings.draw_shares(contested.owners(1901)["FRANCE"])


@needs_corpus
def test_an_archive_against_a_count_of_its_records(tmp_path):
    with gzip.open(CORPUS / "archive/droidippy.jsonl.gz") as file:
        lines = list(islice(file, 40))
    (path := tmp_path / "some.jsonl").write_bytes(b"".join(lines))
    book = openings.Explorer(path).given("TURKEY", "F ANK - BLA")
    records = [{step["phase"]: step["orders"] for step in json.loads(line)["steps"]} for line in lines]
    records = [record for record in records if "F ANK - BLA" in record["S1901M"]["TURKEY"]]
    assert len(book) == len(records) > 10
    builds = (record["W1901A"].get("FRANCE") for record in records)
    assert counts(book.moves("FRANCE", "W1901A")) == Counter(", ".join(sorted(own)) for own in builds if own)
    unopposed = sum("F SEV - BLA" not in record["S1901M"]["RUSSIA"] for record in records)
    assert book.occupancy("F1901M", figure="games").loc["BLA", "TURKEY"] == unopposed
