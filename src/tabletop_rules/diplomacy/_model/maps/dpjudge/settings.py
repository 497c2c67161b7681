"""What a DPjudge map says about the whole game: its rules, its calendar and its victory."""

import re
from typing import Any

from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import in_place_of
from tabletop_rules.diplomacy._model.maps.dpjudge.lacks import DIRECTIVES, HARMLESS_RULES, Lacks

_YEAR = {"SPRING": "MOVEMENT,RETREATS", "FALL": "MOVEMENT,RETREATS", "WINTER": "ADJUSTMENTS"}
_NEW_YEAR = re.compile(r"NEWYEAR(?::([1-9][0-9]{0,8}))?")
# Each turn has a year of its own, and every second one ends with adjustments.
_DATED_TURNS = re.compile(
    rf"{_NEW_YEAR.pattern} \S+:MOVEMENT,RETREATS IFYEARDIV:([0-9]{{1,9}})(?:=([0-9]{{1,9}}))? \S+:ADJUSTMENTS"
)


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

    def has(self, rule: str) -> bool:
        return rule in self.rules and f"!{rule}" not in self.rules

    def data(self, has_dummies: bool) -> dict[str, Any]:
        top = self.calendar()
        if len(set(self.victory)) > 1:
            self.lacks.add(
                "a number of centres to win that changes by the year", _line("VICTORY", self.victory)
            )
        elif self.victory:
            top["victory_centers"] = self.victory[0]
        known = {"BUILD_ANY", "HOME_BUILDS", *HARMLESS_RULES}
        if has_dummies and self.has("CD_DUMMIES"):  # The absent powers are then the dummies.
            known.add("CD_BUILDS")
        for rule, written in self.rules.items():
            if self.has(rule) and not rule.startswith("!") and rule not in known:
                self.lacks.add_rule(written)
        sites = "owned" if self.has("BUILD_ANY") else "any_home" if self.has("HOME_BUILDS") else "home"
        return top | {"build_sites": sites}

    def calendar(self) -> dict[str, Any]:
        """A FLOW is accepted if it has two turns and then adjustments, whatever it calls them."""
        flow = [step.upper() for step in self.flow]
        if top := self.dated_turns(flow):
            return top
        for end in (0, -1) if flow else ():
            if new_year := _NEW_YEAR.fullmatch(flow[end]):
                top = {"year_step": in_place_of(new_year[1] or "1", self.flow[end])}
                del flow[end]
                break
        steps = [step.partition(":") for step in flow]
        if self.flow and [phases for _, _, phases in steps] != list(_YEAR.values()):
            self.lacks.add(DIRECTIVES["NEWYEAR"], _line("FLOW", self.flow[:1]))
            return {}
        if not self.begin:
            return top
        written, year, phase = self.begin
        seasons = {name: season for (name, _, _), season in zip(steps, _YEAR, strict=False)}
        season = seasons.get(written.upper(), written.upper())
        if season in _YEAR and phase.upper() != _YEAR[season].partition(",")[0]:
            self.lacks.add("a start in that phase", _line("BEGIN", self.begin))
        return top | {"first_season": in_place_of(season, written), "first_year": year}

    def dated_turns(self, flow: list[str]) -> dict[str, Any]:
        """Hundred's turns of 1425 and 1430 are our spring and autumn of 1425. Empty for another FLOW."""
        _, year, phase = self.begin or ("", "1901", "MOVEMENT")
        if not (match := _DATED_TURNS.fullmatch(" ".join(flow))) or not re.fullmatch("[0-9]{1,9}", year):
            return {}
        turn, step, autumn = int(match[1] or 1), int(match[2]), int(match[3] or 0)
        if not autumn < step == 2 * turn:
            return {}
        since_spring = (int(year) - autumn + turn) % step
        seasons = {(0, "MOVEMENT"): "spring", (turn, "MOVEMENT"): "fall", (turn, "ADJUSTMENTS"): "winter"}
        if not (season := seasons.get((since_spring, phase.upper()))):
            return {}
        first = in_place_of(str(int(year) - since_spring), year)
        return {
            "year_step": in_place_of(str(step), self.flow[0]),
            "first_season": season,
            "first_year": first,
        }


def _line(keyword: str, words: list[str]) -> str:
    return in_place_of(" ".join([keyword, *words]), words[0])
