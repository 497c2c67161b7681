"""A new format only has to yield positions and orders."""

import pytest

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy._games import formats
from tabletop_rules.diplomacy._games.reconcile import RecordedPhase


def phase(name, unit, *orders):
    state = dip.State.from_dict({"phase": name, "units": {"FRANCE": [unit]}})
    return RecordedPhase(state, {"FRANCE": orders})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_text_format_is_not_parsed_as_yaml(tmp_path, monkeypatch, encoding):
    def read(lines, board):
        return [phase(*line.strip().split(": ")[1:]) for _, line in lines if line.strip()]

    known = formats.TextFormat(lambda start: start.startswith(b"TURN"), read)
    monkeypatch.setattr(formats, "TEXT_FORMATS", [known])
    path = tmp_path / "club.txt"
    path.write_text("\n\tTURN: S1901M: A PAR: A PAR - BUR\nTURN: F1901M: A BUR: A BUR H\n", encoding)
    game = dip.Game.load(path)
    assert (game.id, game.state.power_at("BUR"), game.discrepancies) == ("club", "FRANCE", ())
    assert game.pending == {"FRANCE": ("A BUR H",)}


def test_the_first_format_that_recognises_a_record_reads_it(monkeypatch):
    known = formats.DataFormat(
        lambda data: "gameid" in data, lambda data, board: [phase(*row) for row in data["phases"]]
    )
    monkeypatch.setattr(formats, "DATA_FORMATS", [known, *formats.DATA_FORMATS])
    game = dip.Game.from_dict(
        {"gameID": 1, "phases": [["S1901M", "A PAR", "A PAR - BUR"], ["F1901M", "A PIC"]]}
    )
    assert list(map(str, game.discrepancies)) == [
        "S1901M: among the units of FRANCE, the record has A PIC where we rule A BUR"
    ]
