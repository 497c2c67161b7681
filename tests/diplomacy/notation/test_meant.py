"""Texts with the orders that their writers meant: ours beside this file, and the outside corpus's.

Ours are model-labelled. A text needs to be `safe` (those orders, or a problem), to give the `orders`
whatever the problems, or to be `clean`. `refused` marks a clear text of ours that is still refused.
"""

import json
import re
from pathlib import Path

import pytest
from helpers import corpus_files, needs_corpus

from tabletop_rules import diplomacy as dip

NAMES = ("meant.jsonl", "free-text.jsonl")
FILES = [Path(__file__).with_name(name) for name in NAMES] + [
    corpus_files(f"notation/{name}")[0] for name in NAMES
]


def records(path):
    if path is None:
        return [pytest.param({}, marks=needs_corpus)]
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def without_via(orders):
    return sorted(str(order).removesuffix(" VIA") for order in orders)


@pytest.mark.parametrize("record", [record for path in FILES for record in records(path)])
def test_only_what_was_meant_is_played(record):
    keys = ("phase", "units", "centers", "dislodged", "retreats")
    state = dip.State.from_dict(dip.start().to_dict() | {key: record[key] for key in keys if key in record})
    usual, strict, japanese = (
        dip.read_sheet(record["text"], state, record.get("power"), **options)
        for options in ({}, {"strict": True}, {"lang": "ja"})
    )

    def is_right(sheet):
        return without_via(sum(sheet.orders.values(), ())) == without_via(record["meant"])

    assert is_right(usual) or usual.problems
    assert strict.orders == usual.orders
    assert set(usual.problems) <= set(strict.problems)
    if record["need"] != "safe" and not record.get("refused"):
        assert is_right(usual)
        assert record["need"] == "orders" or not usual.problems

    assert japanese.orders == usual.orders
    assert [problem.kind for problem in japanese.problems] == [problem.kind for problem in usual.problems]
    for problem in japanese.problems:
        own_words = re.sub("「.*」", "", str(problem))
        assert re.search("[ぁ-ん]", own_words)
        assert not re.search("[a-z]{3}", own_words)
