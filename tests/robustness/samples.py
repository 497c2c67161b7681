"""A small, valid input for each reader, with as many features of its format as fit."""

import json

import yaml

import tabletop_rules as tr
from tabletop_rules import diplomacy as dip
from tabletop_rules import dupli

SHEET = """\
Spring 1901
Austria:
A Vie - Gal
A Bud S A Vie - Gal
## France
- The army at Paris moves to Burgundy.
- **F BRE → MAO**
Russia:
F StP(sc) - GoB
ワルシャワの陸軍をガリツィアへ
England:
( ENG FLT LON ) MTO ECH
"""

MAP = {
    "format": 1,
    "name": "strait",
    "first_year": 1850,
    "first_season": "fall",
    "victory_centers": 3,
    "build_anywhere": True,
    "powers": {
        "NORTH": {"name": "Norland", "home": ["CAP"], "centers": ["CAP", "BAY"], "units": ["F CAP/EC"]},
        "SOUTH": {"aliases": ["Southern"], "daide": "STH", "home": ["INL"], "units": ["A INL"]},
    },
    "provinces": {
        "CAP": {
            "ja": "岬",
            "terrain": "coast",
            "supply_center": True,
            "army": ["INL"],
            "coasts": {"EC": ["EAS"], "WC": ["WES"]},
            "coast_aliases": {"NC": "EC"},
        },
        "INL": {"terrain": "land", "supply_center": True, "army": ["CAP", "BAY"]},
        "BAY": {"terrain": "port", "supply_center": True, "army": ["INL"], "fleet": ["WES"]},
        "EAS": {"terrain": "sea", "fleet": ["CAP/EC", "WES"]},
        "WES": {"terrain": "sea", "fleet": ["CAP/WC", "EAS", "BAY"]},
        "ALP": {"terrain": "impassable"},
    },
}

EXTENSION = {
    "name": "duel",
    "extends": "standard",
    "without_powers": ["ITALY"],
    "powers": {"FRANCE": {"units": ["A PAR"]}},
    "provinces": {"BUR": {"supply_center": True}},
}

DPJUDGE = """\
# A strait
BEGIN FALL 1850 MOVEMENT
VICTORY 3
RULE BUILD_ANY NO_PRESS
The Cape = cap cape
Eastern Sea = eas east+sea
NORTH (NORTHERN:N) CAP
OWNS CAP BAY
F CAP/EC
SOUTH INL
A INL
UNOWNED BAY
COAST CAP/EC ABUTS EAS
COAST CAP/WC ABUTS WES
COAST cap ABUTS EAS INL WES
LAND INL ABUTS CAP BAY OUT
PORT BAY ABUTS INL WES
WATER EAS ABUTS CAP/EC WES
WATER WES ABUTS CAP/WC EAS
AMEND WES ABUTS BAY
LAND OUT ABUTS INL
SHUT ALP
DROP OUT
"""

POSITION = {
    "phase": "F1901R",
    "units": {"FRANCE": ["A BUR", "F SPA/NC"], "ITALY": ["A MAR"]},
    "centers": {"FRANCE": ["PAR", "SPA"], "GERMANY": ["MUN"]},
    "dislodged": {"GERMANY": ["A BUR"]},
    "retreats": {"A BUR": ["MUN", "RUH"]},
    "map": "fleet_rome",
    "rules": {"paradox": "necessary_fleet", "land_fallback": True},
}

START = {
    "phase": "F1901M",
    "units": {"FRANCE": ["A PAR", "A MAR"], "GERMANY": ["A BUR"]},
    "centers": {"FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["MUN"]},
}
ATTACK = {"FRANCE": ["A PAR - BUR", "A MAR S A PAR - BUR"]}

CASE = {
    "id": "attack",
    "note": "Two beat one.",
    "datc": "6.D.1",
    **START,
    "rules": "1971",
    "steps": [
        {
            "phase": "F1901M",
            "orders": ATTACK,
            "legal": ["A PAR - PIC"],
            "illegal": ["A PAR - MUN"],
            "results": {"FRANCE": ["succeeds", "succeeds"]},
            "units": {"FRANCE": ["A BUR", "A MAR"]},
            "dislodged": {"GERMANY": ["A BUR"]},
            "retreats": {"A BUR": ["BEL", "GAS", "MUN", "PIC", "RUH"]},
        },
        {"orders": {"GERMANY": ["A BUR R MUN"]}, "centers": START["centers"]},
    ],
}

GAME = (
    dip.Game(dip.State.from_dict(START), id="ours")
    .with_messages([tr.Message("FRANCE", ("GERMANY",), "和平?", 0, 12.5)])
    .play(ATTACK)
    .play({"GERMANY": ["A BUR R MUN"]})
    .with_messages([tr.Message("GERMANY", None, "Draw?", 0, 20.0)])
    .play({"FRANCE": ["F BRE B"]})
    .declare_draw()
)
OURS = json.loads(json.dumps(GAME.to_dict()))
THEIRS = json.loads(json.dumps(GAME.to_diplomacy_package()))

_PLAYS = {0: ("DRILL", "BENEVOLENCE"), 1: ("TYRANNY", "CHARGE"), 2: ("REVOLUTION", "DRILL")}
_REVEALED = dupli.resolve(dupli.start(players=3, seed=1), _PLAYS).state
DUPLI = dupli.resolve(_REVEALED, {dupli.actors(_REVEALED)[0]: dupli.Target(None)}).state.to_dict()


def as_yaml(data):
    return yaml.safe_dump(json.loads(json.dumps(data)), allow_unicode=True, sort_keys=False)


def as_json(data):
    return json.dumps(data, ensure_ascii=False, indent=1) + "\n"


def as_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
