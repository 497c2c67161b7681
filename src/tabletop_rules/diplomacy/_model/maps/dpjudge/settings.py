"""What a DPjudge map says about the whole game: its rules, its calendar and its victory."""

from typing import Any

from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.dpjudge.lacks import DIRECTIVES, HARMLESS_RULES, Lacks

_YEAR = {"SPRING": "MOVEMENT,RETREATS", "FALL": "MOVEMENT,RETREATS", "WINTER": "ADJUSTMENTS"}


class Settings:
    """A later line may overrule an earlier one, so nothing is judged before the whole map is read."""

    def __init__(self, fields: Fields, lacks: Lacks) -> None:
        self.fields = fields
        self.lacks = lacks
        self.rules: dict[str, str] = {}
        self.flow: list[str] = []
        self.begin: list[str] = []
        self.victory: list[str] = []

    def read(self, keyword: str, words: list[str]) -> None:
        rest = words[1:]
        if keyword in ("RULE", "RULES"):
            self.rules.update((rule.upper(), rule) for rule in rest)
        elif keyword == "FLOW":
            self.flow[len(self.flow) if rest else 0 :] = rest
        elif keyword == "BEGIN" and len(rest) == 3:
            self.begin = rest
        elif keyword == "BEGIN":
            self.fields.fault("syntax", "write BEGIN as in 'BEGIN SPRING 1901 MOVEMENT'", words[0])
        elif rest and all(count.isdecimal() for count in rest):
            self.victory = rest
        else:
            self.fields.fault("syntax", "write VICTORY and a number of centres", words[0])

    def data(self) -> dict[str, Any]:
        top = self.calendar()
        if len(set(self.victory)) > 1:
            self.lacks.add(
                "a number of centres to win that changes by the year", _line("VICTORY", self.victory)
            )
        elif self.victory:
            top["victory_centers"] = self.victory[0]
        for rule, written in self.rules.items():
            if rule.startswith("!") or f"!{rule}" in self.rules or rule in HARMLESS_RULES:
                continue
            if rule == "BUILD_ANY":
                top["build_anywhere"] = True
            else:
                self.lacks.add_rule(written)
        return top

    def calendar(self) -> dict[str, Any]:
        """A FLOW is accepted if it is the usual year, whatever it calls the seasons."""
        steps = [step.upper().partition(":") for step in self.flow]
        if steps and "".join(steps[-1]) in ("NEWYEAR", "NEWYEAR:1"):
            steps.pop()
        if self.flow and [phases for _, _, phases in steps] != list(_YEAR.values()):
            self.lacks.add(DIRECTIVES["NEWYEAR"], _line("FLOW", self.flow[:1]))
            return {}
        if not self.begin:
            return {}
        written, year, phase = self.begin
        seasons = {name: season for (name, _, _), season in zip(steps, _YEAR, strict=False)}
        season = seasons.get(written.upper(), written.upper())
        if season in _YEAR and phase.upper() != _YEAR[season].partition(",")[0]:
            self.lacks.add("a start in that phase", _line("BEGIN", self.begin))
        return {"first_season": in_place_of(season, written), "first_year": year}


def _line(keyword: str, words: list[str]) -> str:
    return in_place_of(" ".join([keyword, *words]), words[0])
