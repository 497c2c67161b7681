import json

import pytest
from helpers import texts

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip

ENGLAND, FRANCE, GERMANY = 1, 2, 4
LON, SPA, BER, RUH, BEL, BRE, PAR, BUR, MAO, SPA_NC = 6, 8, 38, 42, 44, 46, 47, 48, 61, 76
OWNERS = {LON: ENGLAND, PAR: FRANCE, BRE: FRANCE, BER: GERMANY, BEL: 0}


def unit(country, place, kind="Army", retreating="No"):
    return {"unitType": kind, "terrID": place, "countryID": country, "retreating": retreating}


def order(country, place, kind, to=0, origin=0, success="Yes"):
    places = {"terrID": place, "toTerrID": to, "fromTerrID": origin}
    return {"countryID": country, "type": kind, "viaConvoy": "No", "success": success, **places}


def entry(turn, units, orders=(), phase="Diplomacy", owners=OWNERS, **more):
    centers = [{"terrID": place, "countryID": country} for place, country in owners.items()]
    return {"turn": turn, "phase": phase, "units": units, "centers": centers, "orders": list(orders), **more}


def load(*phases, **top):
    game = dip.Game.from_dict({"gameID": 7, "variantID": "1", "gameOver": "No", "phases": list(phases)} | top)
    assert dip.Game.from_dict(game.to_dict()) == game
    return game


WALK = entry(0, [unit(FRANCE, PAR)], [order(FRANCE, PAR, "Move", BUR)])


def test_a_running_game_keeps_its_messages_and_last_orders():
    said = [
        {"message": "A &amp; B<br />Yes?", "fromCountryID": 2, "toCountryID": 1, "timeSent": 1651878514},
        {"message": "Paused", "fromCountryID": 0, "toCountryID": 0, "timeSent": 1651878515},
    ]
    last = entry(1, [unit(FRANCE, BUR)], [order(FRANCE, BUR, "Hold", success="No")], messages=said)
    last["centers"].append({"terrID": BUR, "countryID": FRANCE})
    game = load(WALK, last)
    assert (game.id, str(game.state.phase), game.ending, game.discrepancies) == ("7", "F1901M", None, ())
    assert game.pending == {"FRANCE": ("A BUR H",)}
    assert [(m.sender, m.recipients, m.text, m.step, m.time) for m in game.messages] == [
        ("FRANCE", ("ENGLAND",), "A & B\nYes?", 1, 1651878514),
        ("MODERATOR", None, "Paused", 1, 1651878515),
    ]


def test_a_finished_game_is_played_to_its_end():
    """The support names no coast, the hold is marked as failed, and only the retreating unit is listed."""
    units = [unit(FRANCE, MAO, "Fleet"), unit(FRANCE, 50), unit(ENGLAND, SPA), unit(GERMANY, BER)]
    orders = [
        order(FRANCE, MAO, "Move", SPA_NC),
        order(FRANCE, 50, "Support move", SPA, MAO),
        order(GERMANY, BER, "Hold", success="No"),
    ]
    retreat = entry(
        3, [unit(ENGLAND, SPA, retreating="Yes")], [order(ENGLAND, SPA, "Retreat", 7)], "Retreats"
    )
    game = load(entry(3, units, orders), retreat, gameOver="Drawn")
    assert (str(game.state.phase), game.discrepancies) == ("W1902A", ())
    assert (game.state.centers["ENGLAND"], game.state.centers["FRANCE"][-1]) == (("LON", "POR"), "SPA")
    assert game.ending == dip.Ending("draw", ("ENGLAND", "FRANCE", "GERMANY"))


def test_winter_orders_have_no_unit_type():
    orders = [
        order(FRANCE, PAR, "Build Army", success="No"),
        order(FRANCE, BRE, "Build Fleet"),
        order(ENGLAND, 0, "Wait"),
        order(GERMANY, MAO, "Destroy"),
    ]
    units = [unit(FRANCE, BUR), unit(GERMANY, MAO, "Fleet"), unit(GERMANY, RUH)]
    after = [unit(FRANCE, BUR), unit(FRANCE, BRE, "Fleet"), unit(GERMANY, RUH)]
    game = load(entry(1, units, orders, "Builds"), entry(2, after))
    assert {power: texts(own) for power, own in game.resolutions[0].orders.items()} == {
        "ENGLAND": ["WAIVE"],
        "FRANCE": ["F BRE B", "A PAR B"],
        "GERMANY": ["F MAO D"],
    }
    assert game.discrepancies == ()


@pytest.mark.parametrize("last", [WALK | {"turn": 1}, entry(0, [unit(FRANCE, BUR)], phase="Finished")])
def test_a_repeated_turn_or_a_final_entry_is_not_played(last):
    game = load(WALK, last, gameOver="Drawn")
    assert (len(game.resolutions), game.discrepancies, game.ending.kind) == (1, (), "draw")


def test_the_verdicts_of_the_last_turn_are_checked():
    game = load(WALK | {"orders": [order(FRANCE, PAR, "Move", BUR, success="No")]}, gameOver="Drawn")
    assert "PAR fails in the record" in str(game.discrepancies[0])


def test_the_winner_of_a_concession_is_not_guessed():
    assert load(WALK, gameOver="Won", countryID=1, status="Won").ending == dip.Ending("victory", ("ENGLAND",))
    game = load(WALK, gameOver="Won", countryID=1, status="Defeated")
    assert game.ending == dip.Ending("stopped", ("FRANCE", "GERMANY"))
    assert dip.Game.from_dict(game.to_diplomacy_package()).ending == game.ending
    with pytest.raises(RulesError, match="won by FRANCE or GERMANY"):
        dip.score(game, "draw-size")
    assert dip.score(game.resume().concede("GERMANY"), "draw-size")["GERMANY"] == 100


def test_public_votes_show_who_conceded():
    votes = {"1": "Draw,Concede", "2": "Draw", "3": None, "4": "Concede"}
    assert load(WALK, gameOver="Won", publicVotes=votes).ending == dip.Ending("victory", ("FRANCE",))


def test_a_power_that_resigned_is_not_in_the_draw():
    game = load(WALK, gameOver="Drawn", countryID=ENGLAND, status="Resigned")
    assert game.ending == dip.Ending("draw", ("FRANCE", "GERMANY"))


def said(text, marker):
    return {"message": text, "fromCountryID": 0, "toCountryID": 0, "timeSent": 1, "phaseMarker": marker}


@pytest.mark.parametrize("talked", [False, True])
def test_a_game_drawn_before_any_phase(talked):
    phases = [entry(0, [], messages=[said("Hi", "Pre-game")]), entry(0, [], phase="Finished")] * talked
    game = load(*phases, gameOver="Drawn", turn=0)
    assert (game.state, len(game.messages)) == (dip.start(rules="webdiplomacy"), talked)
    assert game.ending == dip.Ending("draw", game.state.map.powers)


def test_a_message_belongs_to_the_phase_that_it_is_marked_with():
    """A winter in which everybody waits has no entry. Nobody retreats, so that phase is skipped."""
    messages = [said(marker, marker) for marker in ("Diplomacy", "Retreats", "Builds")]
    autumn = entry(1, [unit(FRANCE, BUR)], [order(FRANCE, BUR, "Hold")], messages=messages)
    spring = entry(2, [unit(FRANCE, BUR)], [order(FRANCE, BUR, "Hold")], messages=[said("Bye", "Finished")])
    game = load(WALK, autumn, spring, entry(2, [], phase="Finished"), gameOver="Drawn")
    assert [(message.text, str(game.states[message.step].phase)) for message in game.messages] == [
        ("Diplomacy", "F1901M"),
        ("Retreats", "W1901A"),
        ("Builds", "W1901A"),
        ("Bye", "F1902M"),
    ]


def test_tags_are_removed_but_not_what_was_typed():
    message = said("<strong>GameMaster:</strong> Type &lt;b&gt;<br />now", "Diplomacy")
    assert load(WALK | {"messages": [message]}).messages[0].text == "GameMaster: Type <b>\nnow"


def test_a_sandbox_copy_of_a_drawn_game_has_no_result_and_repeats_its_last_turn():
    game = load(WALK, WALK | {"turn": 1}, phase="Finished", gameOver="No")
    assert (game.state.power_at("BUR"), len(game.resolutions), game.discrepancies) == ("FRANCE", 1, ())
    assert game.ending == dip.Ending("stopped")


def test_fleet_in_rome():
    assert "F ROM" in texts(load(variantID=3).state.units["ITALY"])


@pytest.mark.parametrize(("variant", "discrepancies"), [(1, 1), (5, 0)])
def test_build_anywhere(variant, discrepancies):
    owners = {BEL: FRANCE, PAR: FRANCE}
    winter = entry(1, [unit(FRANCE, BUR)], [order(FRANCE, BEL, "Build Army")], "Builds", owners)
    spring = entry(2, [unit(FRANCE, BUR), unit(FRANCE, BEL)], owners=owners)
    assert len(load(winter, spring, variantID=variant).discrepancies) == discrepancies


@pytest.mark.parametrize(
    ("variant", "country", "place", "power", "built"),
    [
        (4, 7, 79, "RUSSIA", "F STP/SC"),
        (17, 28, 4, "ST-PETERSBURG", "F STP/NC"),
        (17, 13, 21, "LIVERPOOL", "F LVP"),
    ],
)
def test_the_opening_builds_are_listed_after_the_first_spring(variant, country, place, power, built):
    empty = load(variantID=variant, phase="Builds").state
    assert (str(empty.phase), any(empty.units.values())) == ("W1900A", False)
    builds = entry(0, [], [order(country, place, "Build Fleet")], "Builds", {})
    game = load(entry(0, [unit(country, place, "Fleet")], owners={}), builds, variantID=variant)
    assert (game.states[0], str(game.state.phase), game.discrepancies) == (empty, "S1901M", ())
    assert texts(game.resolutions[0].orders[power]) == [f"{built} B"]


@pytest.mark.parametrize(
    ("deadline", "name", "kept"),
    [
        ("1651957501", "webdiplomacy", "A BUR"),
        ("1750000000", "webdiplomacy2024", "A POR"),
        (None, "webdiplomacy2024", "A POR"),
    ],
)
def test_todays_games_count_civil_disorder_from_owned_centres(deadline, name, kept):
    """France owns only Portugal, and Burgundy is the nearer to its home."""
    winter = entry(1, [unit(FRANCE, BUR), unit(FRANCE, 7)], [], "Builds", {7: FRANCE})
    game = load(winter, processTime=deadline)
    assert (game.state.rules.name, texts(game.play({}).state.units["FRANCE"])) == (name, [kept])


@pytest.mark.parametrize(
    ("variant", "name", "power"), [(15, "france_austria", "AUSTRIA"), (23, "germany_italy", "ITALY")]
)
def test_the_variants_for_two_have_their_own_numbers(variant, name, power):
    units = [unit(2, 9, "Fleet"), unit(2, 23, "Fleet"), unit(2, 53), unit(2, 81)]
    state = load(entry(0, units, owners={53: 1}), variantID=variant).state
    assert (state.map.name, texts(state.units[power])) == (name, ["A GAL", "A PAR", "F BUL/EC", "F SPA/NC"])


def test_numbers_may_be_text():
    game = load(entry("1", [unit(str(FRANCE), str(BUR))]), gameID="7")
    assert (game.id, str(game.state.phase), game.state.power_at("BUR")) == ("7", "F1901M", "FRANCE")


def test_whole_numbers_may_have_a_point():
    game = load(entry(1.0, [unit(float(FRANCE), float(BUR))]), gameID=7.0, variantID=1.0)
    assert (game.id, str(game.state.phase), game.state.power_at("BUR")) == ("7", "F1901M", "FRANCE")


def test_faults_are_named():
    with pytest.raises(RulesError, match=r"variant 9,.* 1 \(standard\)"):
        load(WALK, variantID=9)
    with pytest.raises(RulesError, match="phase 2: `terrID` must be a whole number from 1 to 81, not 99"):
        load(WALK, entry(1, [unit(FRANCE, 99)]))
    with pytest.raises(RulesError, match="unknown type 'Fly'"):
        load(entry(0, [], [order(FRANCE, PAR, "Fly")]))


RED, BLUE, LOCALS = 1, 2, 3
ELM, ASH, OAK, FIR = 1, 2, 3, 4
WOODS = {
    "name": "Woods",
    "first_year": 1425,
    "year_step": 10,
    "victory_centers": 4,
    "powers": {
        "RED": {"home": ["ELM", "ASH"], "units": ["A ELM", "A ASH"]},
        "BLUE": {"home": ["FIR"], "units": ["A FIR"]},
        "LOCALS": {"home": ["OAK"], "units": ["A OAK"], "neutral": True},
    },
    "provinces": {
        code: {
            "terrain": "land",
            "supply_center": True,
            "army": sorted({"ELM", "ASH", "OAK", "FIR"} - {code}),
        }
        for code in ("ELM", "ASH", "OAK", "FIR")
    },
    "site_ids": {"variant": 77, "powers": ["RED", "BLUE", "LOCALS"], "places": ["ELM", "ASH", "OAK", "FIR"]},
}
WOOD_OWNERS = {ELM: RED, ASH: RED, OAK: LOCALS, FIR: BLUE}
WOOD_UNITS = [unit(country, place) for place, country in WOOD_OWNERS.items()]


def load_in_the_woods(tmp_path, *phases, variant=77, **changes):
    path = tmp_path / "game.json"
    path.write_text(json.dumps({"gameID": 7, "variantID": variant, "phases": phases}))
    game = dip.Game.load(path, map=dip.load_map(WOODS | changes))
    return dip.Game.from_dict(game.to_dict())


def test_a_map_from_a_site_gives_the_numbers_the_years_and_the_neutrals(tmp_path):
    attack = [
        order(RED, ELM, "Move", OAK),
        order(RED, ASH, "Support move", OAK, ELM),
        order(LOCALS, OAK, "Hold"),
    ]
    after, owners = [unit(RED, OAK), unit(RED, ASH), unit(BLUE, FIR)], WOOD_OWNERS | {OAK: RED}
    beaten = [*after, unit(LOCALS, OAK, retreating="Yes")]
    game = load_in_the_woods(
        tmp_path,
        entry(0, WOOD_UNITS, attack, owners=WOOD_OWNERS),
        entry(0, beaten, [order(LOCALS, OAK, "Disband")], "Retreats", WOOD_OWNERS),
        entry(1, after, owners=WOOD_OWNERS),
        entry(1, after, [order(RED, ELM, "Build Army")], "Builds", owners),
        entry(2, [*after, unit(RED, ELM)], owners=owners),
    )
    assert [str(state.phase) for state in game.states] == ["S1425M", "F1425M", "W1425A", "S1435M"]
    assert (game.discrepancies, game.state.centers["RED"]) == ((), ("ASH", "ELM", "OAK"))
    assert game.state.map.to_dict()["site_ids"] == WOODS["site_ids"]


def test_a_map_from_a_site_may_open_with_builds(tmp_path):
    powers = WOODS["powers"] | {"RED": {"home": ["ELM", "ASH"]}}
    builds = [order(RED, ELM, "Build Army"), order(RED, ASH, "Build Army")]
    phases = entry(0, WOOD_UNITS, owners=WOOD_OWNERS), entry(0, [], builds, "Builds", WOOD_OWNERS)
    game = load_in_the_woods(tmp_path, *phases, first_season="winter", powers=powers)
    assert ([str(state.phase) for state in game.states], game.discrepancies) == (["W1425A", "S1435M"], ())


def test_a_game_of_another_variant_than_the_maps_is_refused(tmp_path):
    with pytest.raises(RulesError, match="of variant 1, but the map Woods is variant 77"):
        load_in_the_woods(tmp_path, WALK, variant=1)
