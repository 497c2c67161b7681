import re

import pytest
from helpers import ROOT, play

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._explain import english, japanese
from tabletop_rules.testing import read_cases


def test_a_bounce():
    result = play(dip.start(), FRANCE="A PAR - BUR, A MAR S A PAR - BUR", GERMANY="A MUN - BUR")
    assert result.explain("MUN", lang="ja") == (
        "「A ミュンヘン → ブルゴーニュ」は失敗。攻撃の戦力1が、"
        "「A パリ → ブルゴーニュ」の戦力2（マルセイユの支援を含む）を上回らなかった。"
    )
    with pytest.raises(tr.RulesError, match="'en' or 'ja'"):
        result.explain(lang="fr")


def test_every_reason_has_a_sentence():
    assert list(english.REASONS) == list(japanese.REASONS) == list(dip.Reason)


def test_no_english_is_left_in_the_reports_of_our_cases():
    for path in (ROOT / "tests/datc").glob("*.yaml"):
        for case in read_cases(path):
            state = case.state
            for step in case.steps:
                result = dip.resolve(state, step["orders"])
                assert set(re.findall("[A-Za-z]{2,}", result.explain(lang="ja"))) <= {"Szykman"}
                state = result.state
