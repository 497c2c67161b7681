import json

import pytest
from helpers import corpus_files, needs_corpus

from tabletop_rules import dupli

pytestmark = needs_corpus


def records(name):
    [path] = corpus_files(f"dupli/{name}.jsonl")
    return [json.loads(line) for line in path.read_text().splitlines()] if path else [{}]


def state_of(record):
    keys = ("round", "hands", "scores", "remainder", "tiebreak")
    return dupli.State.from_dict({key: record[key] for key in keys if key in record})


@pytest.mark.parametrize("record", records("rounds"), ids=lambda record: record.get("id"))
def test_round(record):
    result = dupli.resolve(state_of(record), dict(enumerate(record["plays"])))
    for choice in record["choices"]:
        result = dupli.resolve(
            result.state, {choice["player"]: dupli.Target(choice["target"], choice["target_card"])}
        )
    keys = ("choices", "strengths", "winners", "scores_after", "remainder_after")
    assert [result.to_dict()[key] for key in keys] == [record[key] for key in keys]


@pytest.mark.parametrize("record", records("values"))
def test_value(record):
    assert dupli.solve(state_of(record)).value == pytest.approx(record["value"], abs=1e-9)
