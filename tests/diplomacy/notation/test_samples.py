"""Order lines and sheets: our own beside this file, and the outside ones under TABLETOP_CORPUS.

Ours are model-labelled, and were written without sight of the reader.
"""

import json
from pathlib import Path

import pytest
from helpers import corpus_files, needs_corpus, texts

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip

HERE = Path(__file__).parent
[LINES] = corpus_files("notation/orders.jsonl")
[SHEETS] = corpus_files("notation/sheets/expected.json")
EXPECTED = json.loads(SHEETS.read_text(encoding="utf-8")) if SHEETS else {"none": None}


def records(path):
    if path is None:
        return [pytest.param({}, marks=needs_corpus)]
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    "record", records(HERE / "orders.jsonl") + records(LINES), ids=lambda record: record.get("style")
)
def test_line(record):
    keys = ("phase", "units", "centers", "dislodged", "retreats")
    state = dip.State.from_dict({key: record[key] for key in keys if key in record})
    if record["expect"] is None:
        with pytest.raises(tr.OrderError) as caught:
            dip.parse_order(record["text"], state, record["power"])
        assert caught.value.kind == record["error"]
        # The message quotes the text, so that part of it proves nothing.
        reason = str(caught.value).replace(repr(record["text"]), "", 1).lower()
        assert all(word.split()[0].lower() in reason for word in record.get("mentions", ()))
    elif record.get("remark"):
        with pytest.raises(tr.OrderError, match="read_sheet") as caught:
            dip.parse_order(record["text"], state, record["power"])
        sheet = dip.read_sheet(record["text"], state, record["power"])
        assert texts(sheet.orders[record["power"]]) == [record["expect"]]
        assert {caught.value.kind, *(problem.kind for problem in sheet.problems)} == {"remark"}
        assert sheet.problems
    else:
        order = dip.parse_order(record["text"], state, record["power"])
        assert str(order) == record["expect"]
        sheet = dip.read_sheet(f"{record['power']}\n{record['text']}", state)
        assert sheet.orders == {record["power"]: (order,)}
        is_quoted = record["text"].startswith(">")
        assert [problem.kind for problem in sheet.problems] == ["remark"] * is_quoted


@pytest.mark.parametrize("record", records(HERE / "sheets.jsonl"), ids=lambda record: record["name"])
def test_our_sheet(record):
    sheet = dip.read_sheet(record["text"], dip.start())
    assert sorted({problem.line for problem in sheet.problems}) == record["problem_lines"]
    assert {power: texts(orders) for power, orders in sheet.orders.items() if orders} == record["orders"]


@needs_corpus
@pytest.mark.parametrize("name", EXPECTED)
def test_outside_sheet(name):
    sheet = dip.read_sheet((SHEETS.parent / name).read_bytes(), dip.start())
    assert [problem.text[0] for problem in sheet.problems] == ["※"] * (
        name == "ja-prose-utf16.txt"
    )  # A comment.
    assert {power: texts(orders) for power, orders in sheet.orders.items()} == EXPECTED[name]["orders"]
