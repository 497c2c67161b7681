import gzip
import json
from collections import Counter

import pytest
from helpers import CORPUS, needs_corpus, position
from scipy import stats

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import openings

PICARDY = ["A MAR - SPA", "A PAR - PIC", "F BRE - MAO"]


def game(*french):
    played = dip.Game(dip.start())
    for orders in french:
        played = played.play({"FRANCE": orders})
    return played


# France ends 1901 with 4, 5, 6 and 3 centres, the others with 3 each and Russia with 4.
GAMES = [
    game(PICARDY, []),
    game(PICARDY, ["F MAO - POR"]),
    game(PICARDY, ["F MAO - POR", "A PIC - BEL"]),
    game(["A PAR - MOS"], []),
    game(PICARDY),
]


def test_each_game_and_power_has_a_row():
    french = openings.played(iter(GAMES)).query("power == 'FRANCE'")
    assert french["centers"].tolist()[:4] == [4, 5, 6, 3]
    assert french["score"].tolist()[:4] == pytest.approx([100 * n * n / (n * n + 61) for n in (4, 5, 6, 3)])
    assert french["orders"].iloc[3] == "A MAR H, A PAR H, F BRE H"
    assert french.iloc[4][["centers", "score"]].isna().all()


def test_shares_means_and_intervals():
    picardy, idle = (row for _, row in openings.statistics(GAMES).query("power == 'FRANCE'").iterrows())
    assert picardy[["name", "games", "share", "scored", "centers"]].tolist() == [
        "Picardy Opening",
        4,
        0.8,
        3,
        5,
    ]
    assert picardy[["share_low", "share_high"]].tolist() == pytest.approx(
        stats.binomtest(4, 5).proportion_ci(method="wilson")
    )
    assert picardy[["centers_low", "centers_high"]].tolist() == pytest.approx(
        [2.5159, 7.4841], abs=1e-4
    )  # t is 4.3027.
    assert idle[["centers_low", "score_high"]].isna().all()


def test_some_rows_of_the_games_can_be_summed_up():
    rows = openings.played(GAMES, system="draw-size").query("power == 'FRANCE' and centers >= 5")
    assert openings.statistics(rows)[["games", "centers", "score"]].to_numpy().tolist() == [
        [2, 5.5, pytest.approx(100 / 7)]
    ]


def test_other_games_are_left_out_with_a_warning():
    others = [
        dip.Game(dip.start()),
        dip.Game(dip.start("fleet_rome")).play({}),
        dip.Game(position(FRANCE="A PAR")).play({}),
    ]
    with pytest.warns(UserWarning, match="left out 3 games"):
        assert set(openings.played([*others, GAMES[0]])["game"]) == {3}
    with pytest.raises(tr.RulesError, match="none of the 3 games"):
        openings.statistics(others)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": [{}]}, "not dict"),
        ({"system": "elo"}, "unknown scoring system"),
        ({"confidence": 95}, "such as 0.95"),
    ],
)
def test_bad_arguments(arguments, message):
    with pytest.raises(tr.RulesError, match=message):
        openings.statistics(**{"games": GAMES} | arguments)


@needs_corpus
def test_an_archive_against_its_own_records():
    path = CORPUS / "diplomacy/games/cicero.jsonl"
    records = [json.loads(line)["steps"] for line in path.read_text().splitlines()]
    french = openings.statistics(path).query("power == 'FRANCE'")
    (orders, count), *_ = Counter(
        ", ".join(sorted(record[0]["orders"]["FRANCE"])) for record in records
    ).most_common()
    assert french.iloc[0][["orders", "games"]].tolist() == [orders, count]
    winters = [
        next(step for step in steps if step["phase"][:5] == "F1901" and "centers" in step)
        for steps in records
    ]
    assert (french["centers"] * french["scored"]).sum() == pytest.approx(
        sum(len(winter["centers"]["FRANCE"]) for winter in winters)
    )


def test_several_files_and_who_submitted(tmp_path):
    paths = [tmp_path / "first.json", tmp_path / "second.json"]
    for played, path in zip(GAMES[2:4], paths, strict=True):
        played.save(path)
    assert openings.played(paths).query("submitted")[["game", "power"]].to_numpy().tolist() == [
        [0, "FRANCE"],
        [1, "FRANCE"],
    ]


def test_a_power_that_sent_no_orders_played_no_opening():
    rows = openings.played(GAMES)
    assert set(rows.query("power == 'AUSTRIA'")["name"]) == {"No orders"}
    assert set(openings.statistics(GAMES)["power"]) == set(openings.statistics(rows)["power"]) == {"FRANCE"}
    assert openings.statistics(rows.query("power == 'AUSTRIA'")).empty
    # Germany was absent, so it opens as in the survey, in which it sometimes goes to Burgundy.
    assert openings.matchup("FRANCE", "A PAR - BUR", rows).loc["A PAR - BUR", "succeeds"] < 0.9


def test_an_opening_without_a_name_is_labelled_with_its_orders():
    orders = "A MAR - GAS, A PAR S F BRE, F BRE H"
    games = [game(orders.split(", "))]
    assert openings.name_of("FRANCE", orders) is None
    assert openings.statistics(games)["name"].tolist() == [orders]
    assert openings.played(games).query("submitted")["name"].tolist() == [orders]


def test_the_most_played_openings_are_those_of_the_archive():
    picardy, idle = ", ".join(PICARDY), "A MAR H, A PAR H, F BRE H"
    for against in (openings.statistics(GAMES), {"france": openings.played(GAMES[::-1][1:])}):
        found = openings.equilibrium("FRANCE", "GERMANY", against=against, samples=2)
        assert found.payoffs.index.tolist() == [picardy, idle]
        assert found.payoffs.columns.tolist() == openings.survey("GERMANY")["orders"].tolist()[:6]


def test_the_second_survey_has_every_game_for_every_power():
    survey = openings.survey(source="droidippy")
    assert survey.groupby("power")["games"].sum().tolist() == [1288] * 7
    assert (survey["score"] * survey["share"]).sum() == pytest.approx(100, abs=1e-3)
    assert survey["name"].notna().all()
    assert survey.columns.tolist() == openings.statistics(GAMES).columns.tolist()
    with pytest.raises(tr.RulesError, match="'loeb' or 'droidippy', not 'sharp'"):
        openings.survey(source="sharp")


@needs_corpus
def test_the_second_survey_against_the_records():
    with gzip.open(CORPUS / "archive/droidippy.jsonl.gz") as file:
        records = [json.loads(line)["steps"] for line in file]
    scores = []
    for steps in records:
        if sorted(steps[0]["orders"]["FRANCE"]) == PICARDY:
            counts = {power: len(centers) for power, centers in steps[-1]["centers"].items()}
            share = counts.get("FRANCE", 0) ** 2 / sum(count**2 for count in counts.values())
            scores.append(100 * (share if max(counts.values()) < 18 else counts.get("FRANCE", 0) >= 18))
    row = openings.survey("FRANCE", source="droidippy").set_index("orders").loc[", ".join(PICARDY)]
    low, high = stats.ttest_1samp(scores, 0).confidence_interval()
    expected = [len(scores), sum(scores) / len(scores), low, high]
    assert row[["games", "score", "score_low", "score_high"]].tolist() == pytest.approx(expected, abs=1e-3)


def test_a_frame_is_not_scored_or_summed_up_twice():
    rows = openings.played(GAMES)
    for frame, keys in ((rows, {"system": "carnage"}), (openings.statistics(rows), {}), (rows[:0], {})):
        with pytest.raises(tr.RulesError, match=r"openings\.played"):
            openings.statistics(frame, **keys)


def test_a_file_counts_once_however_it_is_reached(tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("a.json", "more/b.json"):  # Two games that went alike.
        GAMES[0].save(tmp_path / name)
    (tmp_path / "link.json").symlink_to(tmp_path / "a.json")
    paths = [tmp_path / "more/../a.json", tmp_path, tmp_path / "a.json", tmp_path / "more"]
    assert (len(openings.Explorer(paths)), len(openings.played(paths))) == (2, 14)


def test_equal_results_get_no_interval():
    twice = [GAMES[0], GAMES[0]]
    for frame in (openings.statistics(twice), openings.Explorer(twice).moves()):
        row = frame.query("power == 'FRANCE'").iloc[0]
        assert (row["scored"], row["centers"]) == (2, 4)
        assert row[["centers_low", "centers_high", "score_low", "score_high"]].isna().all()


def test_a_game_with_an_unknown_winner_is_counted_but_not_scored():
    unknown = {"ending": {"kind": "stopped", "powers": ["FRANCE", "ITALY"]}}
    games = [GAMES[0], dip.Game.from_dict(GAMES[2].to_dict() | unknown)]
    for frame in (openings.statistics(games), openings.Explorer(games).moves()):
        row = frame.query("power == 'FRANCE'").iloc[0]
        assert row[["games", "scored", "centers", "score"]].tolist() == pytest.approx([2, 1, 4, 1600 / 77])


def test_a_variant_with_the_standard_start_is_left_out():
    boards = "six_players", dip.load_map().to_dict() | {"year_step": 10}
    with pytest.raises(tr.RulesError, match="none of the 2 games"):
        openings.played([dip.Game(dip.start(dip.load_map(board))).play({}) for board in boards])
