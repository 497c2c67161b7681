"""Every outside case and real game under TABLETOP_CORPUS."""

import json

import pytest
from helpers import CORPUS, corpus_files, needs_corpus

from tabletop_rules import diplomacy as dip
from tabletop_rules.testing import read_cases, run_case

pytestmark = needs_corpus
CASES = [case for path in corpus_files("diplomacy/**/*.jsonl") if path for case in read_cases(path)]


@pytest.mark.parametrize("case", CASES or [None], ids=lambda case: case and case.id)
def test_case(case):
    run_case(case)


def test_no_line_of_the_corpus_is_left_out():
    lines = [line for path in corpus_files("diplomacy/**/*.jsonl") for line in path.read_text().splitlines()]
    assert [case.id for case in CASES] == [json.loads(line)["id"] for line in lines if line.strip()]


def test_every_ruling_in_the_cases_can_be_explained_and_graphed():
    for case in CASES:
        if "games" not in case.where.removeprefix(str(CORPUS)):
            result = dip.resolve(case.state, case.steps[0]["orders"])
            report, graph = result.explain(), result.graph()
            for outcome in result.outcomes:
                assert str(outcome.order.unit or outcome.order) in report
                assert (
                    outcome.status == "illegal" or outcome.order.unit is None or str(outcome.order) in graph
                )
