import pickle

import pytest

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw


def game_from(phase, units, centers, **more):
    return dip.Game(dip.State.from_dict({"phase": phase, "units": units, "centers": centers, **more}), id="g")


OPENING = dip.Game(dip.start(), id="g")
SPRING = {"FRANCE": ["A PAR - BUR"], "GERMANY": ["A MUN - RUH", "A BER - MUN"]}
DISLODGING = {"FRANCE": ["A BUR H"], "GERMANY": ["A MUN - BUR", "A RUH S A MUN - BUR"]}
GAMES = {
    "S1901M": OPENING,
    "F1901M": OPENING.play(SPRING),
    "F1901R": OPENING.play(SPRING).play(DISLODGING),
    "W1901A": OPENING.play({}).play({"FRANCE": ["A MAR - SPA"]}),
}


@pytest.mark.parametrize("phase", GAMES)
def test_a_concession_in_any_phase_is_kept_by_every_format(phase, tmp_path):
    game = GAMES[phase].concede("italy")
    assert str(game.state.phase) == phase
    assert game.ending == dip.Ending("victory", ("ITALY",))
    assert game.resume() == GAMES[phase] != game
    game.save(tmp_path / "game.json")
    assert dip.Game.load(tmp_path / "game.json") == pickle.loads(pickle.dumps(game)) == game
    imported = dip.Game.from_dict(game.to_diplomacy_package())
    assert (imported.ending, imported.states) == (game.ending, game.states)


def test_it_ranks_and_scores_as_a_solo():
    game = OPENING.concede("ITALY")
    assert list(game.ranks.items())[:2] == [("ITALY", 1), ("RUSSIA", 2)]
    assert dip.score(game, "sum-of-squares") == dict.fromkeys(game.state.map.powers, 0) | {"ITALY": 100}


@pytest.mark.parametrize(("lang", "words"), [("en", "Italy wins by concession"), ("ja", "他国の投了により")])
def test_the_page_says_that_it_was_conceded(lang, words):
    assert words in draw.page(OPENING.concede("ITALY"), lang=lang)


def test_a_finished_game_cannot_be_conceded_or_played():
    for ended in (OPENING.stop(), OPENING.declare_draw(), OPENING.concede("ITALY")):
        with pytest.raises(RulesError, match="the game is over"):
            ended.concede("FRANCE")
    with pytest.raises(RulesError, match="ITALY has won by concession"):
        OPENING.concede("ITALY").play({})


def test_only_a_survivor_can_win():
    game = game_from(
        "W1905A", {"FRANCE": ["A PAR"], "ITALY": ["A PIE"]}, {"FRANCE": ["PAR"], "TURKEY": ["CON"]}
    )
    for power in ("ITALY", "RUSSIA"):
        with pytest.raises(RulesError, match=f"{power}, which has been eliminated"):
            game.concede(power)
    with pytest.raises(RulesError, match="unknown power"):
        game.concede("SPAIN")
