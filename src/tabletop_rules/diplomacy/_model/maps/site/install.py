"""A variant's `install.php`: its territories and borders, as the site would store them."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, NoReturn

from tabletop_rules._common.errors import quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import Text, at_line, in_place_of
from tabletop_rules.diplomacy._model.maps.format import MAX_PROVINCES
from tabletop_rules.diplomacy._model.maps.site.php import Code, refuse

_WITHOUT_EFFECT = (
    "InstallTerritory::runSQL(__)",
    "InstallCache::terrJSON(__)",
    "$countries = $this->countries",
    "if (!file_exists(__)) copy(__)",
    "unset(_)",
    "global _",
    "ini_set(__)",
)
_COAST = re.compile(r"(.+) \((.+) Coast\)")
_DELETION = re.compile(r"AND (?:fromTerrID=([0-9]{1,9}) AND )?toTerrID=([0-9]{1,9})")
_MAX_NAME = 200
_MAX_STEPS = 8

#: The values of a loop's variables.
Row = dict[str, Text]


class Territory(NamedTuple):
    """A province, or one of its named coasts. Its `name` is as the site's database has it."""

    id: int
    name: str
    type: str
    is_center: bool
    #: The number of the country whose colour it has at the start, or 0.
    country: int
    #: Its point on the site's large map, and on its small one.
    points: tuple[tuple[str, str], ...]
    #: The id of its province, which is its own unless it is a named coast.
    province: int
    #: "North" for a north coast.
    coast: str


class Installation:
    """`country_ids` has the number of each country, by name."""

    def __init__(self, statements: Iterable[Code], country_ids: dict[str, int], fields: Fields) -> None:
        self.fields, self.country_ids = fields, country_ids
        self.territories: list[Territory] = []
        self.by_name: dict[str, Territory] = {}
        #: Each move as ("army" or "fleet", from, to), with the text that gave it.
        self.moves: dict[tuple[str, int, int], str] = {}
        #: The site has two tables of borders. For each, the (from, to) that are deleted. 0 is anywhere.
        self.deleted: dict[str, dict[tuple[int, int], Text]] = {"wD_Borders": {}, "wD_CoastalBorders": {}}
        self.arrays: dict[str, Code] = {}
        self.provinces = 0
        for statement in statements:
            self.read(statement)
        for name, array in self.arrays.items():
            self.read_without_loop(name, array)
        for what, found in (("territories", self.territories), ("borders", self.moves)):
            if not found:
                refuse(fields, "missing-key", f"install.php has no {what}", None)
        self.delete_moves()

    def read(self, statement: Code) -> None:
        if any(statement.match(form) is not None for form in _WITHOUT_EFFECT):
            return
        if not self.territories and statement.match("InstallTerritory::$Territories = __"):
            return
        if found := statement.match("_ = array(__)") or statement.match("_ = [__]"):
            self.arrays[str(found[0])] = Code(statement.source, statement.start + 2, statement.end)
        elif (found := statement.match("foreach (_ as _) {__}")) and str(found[0]) in self.arrays:
            self.read_rows(self.arrays.pop(str(found[0])), str(found[1]), found[2])
        elif found := statement.match("$DB->sql_put(_ . $this->mapID . _)"):
            table = (
                " ".join(found[0].text().split()).removeprefix("DELETE FROM ").removesuffix(" WHERE mapID=")
            )
            ends = _DELETION.fullmatch(" ".join(found[1].text().split()))
            if table not in self.deleted or not ends:
                _refuse_unknown(statement)
            self.deleted[table][int(ends[1] or 0), int(ends[2])] = statement.placed()
        else:
            self.step(statement)({})

    def read_rows(self, array: Code, row_name: str, body: Code) -> None:
        first, *others = [*body.split(";")] or [body]
        found = first.match("list(__) = _")
        if not found or str(found[1]) != row_name or len(others) > _MAX_STEPS:
            _refuse_unknown(first)
        columns = [str(column) for column in found[0].split(",")]
        steps = [self.step(statement) for statement in others]
        for item in array.items():
            values = [value.text() for value in item.items()]
            if len(values) < len(columns):
                item.refuse(f"this row has {len(values)} values, but needs {len(columns)}", "shape")
            row = dict(zip(columns, values, strict=False))
            for step in steps:
                step(row)

    def read_without_loop(self, name: str, array: Code) -> None:
        """The two usual arrays need no loop to say what their columns are."""
        if name not in ("$territoryRawData", "$bordersRawData"):
            array.refuse(f"nothing installs {name}")
        for item in array.items():
            values = [value.text() for value in item.items()]
            if name == "$bordersRawData" and len(values) == 4:
                self.add_border(*values)
            elif name == "$bordersRawData" or len(values) != 8:
                item.refuse("a territory needs 8 values, and a border 4", "shape")
            elif values[7].lstrip("-")[:1].isdigit():
                self.add_territory(*values)
            else:
                self.add_territory(*values[:3], self.country_id(values[7]), *values[3:7])

    def step(self, statement: Code) -> Callable[[Row], None]:
        """What a statement does, given the values of the variables."""
        known = "InstallTerritory::$Territories[_]"
        if found := statement.match("new InstallTerritory(__)"):
            arguments = [*found[0].split(",")]
            if len(arguments) == 8:
                return lambda row: self.add_territory(*(_value(each, row) for each in arguments))
        elif ends := statement.match(f"{known}->addBorder({known}, _, _)"):
            return lambda row: self.add_border(*(_value(each, row) for each in ends))
        elif statement.match("if ($country == 'Neutral') $countryID = 0") is not None:
            return lambda _: None  # The `else` does both.
        elif statement.match("else $countryID = $this->countryID($country)") is not None:
            return lambda row: row.update(
                {"$countryID": self.country_id(row.get("$country", statement.placed()))}
            )
        return _refuse_unknown(statement)

    def country_id(self, name: Text) -> Text:
        if name != "Neutral" and name not in self.country_ids:
            hint = self.fields.hint(name, self.country_ids)
            self.fields.fault("home", f"the variant has no country {quote(name)}{hint}", name)
        return at_line(str(0 if name == "Neutral" else self.country_ids.get(name, 0)), name.line, name.file)

    def add_territory(self, *values: Text) -> None:
        name, kind, supply, country, x, y, small_x, small_y = values
        number = province = len(self.territories) + 1
        if not 0 < len(name.strip()) <= _MAX_NAME:
            refuse(self.fields, "limit", f"a territory's name must have 1 to {_MAX_NAME} characters", name)
        if name in self.by_name:
            self.fields.fault("duplicate-key", f"there are two territories named {quote(name)}", name)
        if kind not in ("Land", "Coast", "Sea"):
            self.fields.fault("terrain", f"a territory must be Land, Coast or Sea, not {quote(kind)}", kind)
        if coast := _COAST.fullmatch(name):
            if (parent := self.by_name.get(coast[1])) is None or parent.coast:
                refuse(self.fields, "terrain", f"{quote(name)} must come after {quote(coast[1])}", name)
            province = parent.id
        self.provinces += not coast
        if self.provinces > MAX_PROVINCES or number > 3 * MAX_PROVINCES:
            cause = f"the map is over the limit of {MAX_PROVINCES:,} provinces, or twice as many coasts"
            refuse(self.fields, "limit", cause, name)
        # The site puts the name into SQL as it is, so a quote in it has been escaped once more.
        stored = in_place_of(re.sub(r"\\(.)|'(')", r"\1\2", name), name)
        owner = self.fields.number(country, f"the country of {quote(name)}", MAX_PROVINCES, 0)
        for value in values[4:]:
            self.fields.real(value, "a territory's point")
        points = (x, y), (small_x, small_y)
        is_center, side = self.is_yes(supply), coast[2] if coast else ""
        self.by_name[name] = Territory(number, stored, kind, is_center, owner, points, province, side)
        self.territories.append(self.by_name[name])

    def add_border(self, *values: Text) -> None:
        here, there, fleets, armies = values
        for name in (here, there):
            if name not in self.by_name:
                hint = self.fields.hint(name, self.by_name)
                self.fields.fault("border", f"a border has the unknown territory {quote(name)}{hint}", name)
                return
        ends = self.by_name[here].id, self.by_name[there].id
        for kind, passes in (("fleet", fleets), ("army", armies)):
            if self.is_yes(passes):
                self.moves[kind, ends[0], ends[1]] = self.moves[kind, ends[1], ends[0]] = here

    def is_yes(self, value: Text) -> bool:
        if value not in ("Yes", "No"):
            self.fields.fault("shape", f"expected 'Yes' or 'No', not {quote(value)}", value)
        return value == "Yes"

    def delete_moves(self) -> None:
        """Deleting one direction is how a variant makes a border one-way."""
        supports, moves = self.deleted.values()
        coasts = {each.id for each in self.territories if each.coast}
        with_coasts = coasts | {each.province for each in self.territories if each.coast}
        for ends, at in (supports | moves).items():
            if ends not in supports or ends not in moves or with_coasts.intersection(ends):
                self.fields.fault("rule", "this makes the borders for moves and for supports differ", at)
        self.moves = {
            (kind, here, there): at
            for (kind, here, there), at in self.moves.items()
            if (here, there) not in moves and (0, there) not in moves
        }


def _value(code: Code, row: Row) -> Text:
    return row[name] if (name := str(code)) in row else code.text()


def _refuse_unknown(statement: Code) -> NoReturn:
    statement.refuse(f"cannot tell what {quote(str(statement), 100)} does to the board", "rule")
