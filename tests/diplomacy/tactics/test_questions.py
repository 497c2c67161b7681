"""Questions with known answers. The `source` of each says where it is from, and how it was answered."""

import pytest
from brute_force import QUESTIONS, check_question

#: Odds on the full board take a second or more each, so scripts/compare_tactics.py asks for the rest.
WITH_ODDS = ("small-", "game-odds-03", "line-lipton-south-1")


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question["id"])
def test_a_question(question):
    check_question(question, with_odds=question["id"].startswith(WITH_ODDS))
