"""Bytes that cannot be decoded are refused with the cause and the place."""

import gzip

import pytest
import yaml
from robustness import samples
from robustness.samples import as_json, as_lines, as_yaml

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules._files import documents

FILES = {
    "map.yaml": (as_yaml(samples.MAP), dip.load_map),
    "game.yaml": (as_yaml(samples.OURS), dip.Game.load),
    "game.json": (as_json(samples.OURS), dip.Game.load),
    "games.jsonl": (as_lines(*[samples.OURS] * 3), lambda path: list(dip.read_games(path))),
}


@pytest.mark.parametrize("loader", [documents._LOADER, yaml.SafeLoader])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize("name", FILES)
def test_a_latin_1_letter_is_named_by_its_line(tmp_path, monkeypatch, name, line_end, loader):
    monkeypatch.setattr(documents, "_LOADER", loader)
    text, read = FILES[name]
    lines = text.encode().splitlines()
    lines[2] += b" \xe9 "
    (tmp_path / name).write_bytes(line_end.join(lines))
    with pytest.raises(tr.FaultsError, match=r"line 3: .*save the file as UTF-8") as caught:
        read(tmp_path / name)
    assert [fault.kind for fault in caught.value.faults] == ["encoding"]


@pytest.mark.parametrize("name", FILES)
def test_half_a_character_of_utf_16_is_named_by_its_place(tmp_path, name):
    text, read = FILES[name]
    *before, rest = text.split("\n", 2)
    start = "\ufeff{}\n{}\n".format(*before).encode("utf-16-le")
    (tmp_path / name).write_bytes(start + b"\x00\xd8" + rest.encode("utf-16-le"))
    place = "line 3" if read is dip.load_map else f"at byte {len(start):,} "
    with pytest.raises(tr.RulesError, match="UTF-16") as caught:
        read(tmp_path / name)
    assert place in str(caught.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["game.yaml", "game.json", "games.jsonl"])
def test_a_gzipped_file_with_a_byte_order_mark_opens(tmp_path, name, encoding):
    path = tmp_path / f"{name}.gz"
    path.write_bytes(gzip.compress(FILES[name][0].replace("\n", "\r").encode(encoding)))
    assert set(dip.read_games(path)) == {samples.GAME}
