import json

from helpers import play, position

from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli
from tabletop_rules.testing import Case, run_case

RESULT = play(
    position(FRANCE="A BUR, A RUH", GERMANY="A MUN"), FRANCE="A BUR - LON, A BUR - MUN, A RUH S A BUR - MUN"
)


def test_each_order_has_its_reason_strengths_and_sentence():
    reasons = json.loads(json.dumps(RESULT.to_dict(reasons=True)))["reasons"]
    assert [entry["reason"] for entry in reasons["FRANCE"]] == ["not-adjacent", "moved", "supported"]
    attack, [hold] = reasons["FRANCE"][1], reasons["GERMANY"]
    assert (attack["strength"]["value"], attack["strength"]["supports"]) == (2, ["A RUH S A BUR - MUN"])
    assert (attack["opposition"]["order"], attack["opposition"]["value"]) == ("A MUN H", 1)
    assert (hold["automatic"], hold["status"], hold["dislodged_by"]) == (True, "fails", "A BUR - MUN")
    assert hold["sentence"] == RESULT.explain("MUN")
    assert RESULT.to_dict(reasons=True, lang="ja")["reasons"]["GERMANY"][0]["sentence"].startswith(
        "ミュンヘン"
    )


def test_the_step_is_still_a_case():
    step = RESULT.to_dict(reasons=True)
    assert {key: value for key, value in step.items() if key != "reasons"} == RESULT.to_dict()
    run_case(Case.from_dict(RESULT.before.to_dict() | {"steps": [step]}))
    assert dip.Game.from_dict(RESULT.before.to_dict() | {"steps": [step]}).state == RESULT.state


def test_dupli_gives_its_reasons_too():
    result = dupli.resolve(dupli.start(seed=1), {0: ("DRILL", "DRILL"), 1: ("DRILL", "TYRANNY")})
    assert "\n".join(result.to_dict(reasons=True, lang="ja")["reasons"]) == result.explain(lang="ja")
