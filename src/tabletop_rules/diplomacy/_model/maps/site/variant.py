"""A variant's `variant.php`: its countries, victory count and calendar, and the classes that it replaces."""

import re

from tabletop_rules._common.errors import quote
from tabletop_rules._files.located import Text, at_line
from tabletop_rules.diplomacy._model.maps.format import MAX_PROVINCES
from tabletop_rules.diplomacy._model.maps.site.folder import Folder, Method
from tabletop_rules.diplomacy._model.maps.site.known import SWITCHED_CLASSES, SWITCHES, SWITCHING, rule_fault
from tabletop_rules.diplomacy._model.maps.site.php import Code, refuse

_READ_HERE = ("__construct", "initialize", "countryid", "turnasdate")
_FOR_DISPLAY = ("turnasdatejs", "territoriesjsonfile", "link", "canvasboardconfigjs")
_NUMBER, _YEARS = "[0-9]{1,4}", r"floor\(\$turn/2\)"
_CALENDARS = (
    re.compile(rf"(?<!\*)\({_YEARS}(?:\*(?P<step>{_NUMBER}))?(?:\+(?P<year>{_NUMBER}))?\)[;)]"),
    re.compile(rf"\((?P<year>{_NUMBER})\+{_YEARS}(?:\*(?P<step>{_NUMBER}))?\)[;)]"),
    re.compile(rf"\(\(?\$turn\*(?P<half>{_NUMBER})\)?\+(?P<year>{_NUMBER})\)[;)]"),
)
_YEARS_BC = re.compile(rf"-1\*\({_YEARS}-{_NUMBER}\)|\({_NUMBER}-{_YEARS}\)")


class Variant:
    def __init__(self, folder: Folder) -> None:
        self.folder, self.fields = folder, folder.fields
        self.lineage = folder.lineage(at_line(f"{folder.name}Variant", 1, "variant.php"), "WDVariant")
        self.methods = self.lineage.methods()
        self.name, self.id = self.required("$name").text(), self.required("$id").text()
        self.countries = [country.text() for country in self.required("$countries").items()]
        self.country_ids = {str(name): number for number, name in enumerate(self.countries, 1)}
        if not 0 < len(self.country_ids) == len(self.countries) <= MAX_PROVINCES:
            self.required("$countries").refuse(
                f"$countries must have 1 to {MAX_PROVINCES:,} different names", "shape"
            )
        #: By the name of a class of the site: the variant that replaces it.
        self.replaced: dict[str, Text] = {}
        if listed := self.lineage.property("$variantClasses"):
            self.replaced = {name: value.text() for name, value in listed.entries().items()}
        self.switches: list[str] = []
        self.victory: Text | None = None
        self.neutral: Text | None = None
        self.follow("__construct")
        for method in self.methods.get("countryid", []):
            self.read_neutral(method)
        for name, methods in self.methods.items():
            for method in methods if name not in (*_READ_HERE, *_FOR_DISPLAY) else ():
                if method.code.fingerprint() not in SWITCHING:
                    rule_fault(self.fields, method.owner, method.name, method.code)

    def required(self, name: str) -> Code:
        if (value := self.lineage.property(name)) is None:
            refuse(self.fields, "missing-key", f"the variant has no {name}", self.lineage[0].parent)
        return value

    def follow(self, name: str, depth: int = 0) -> None:
        """Note what a method sets, in order. The site's own constructor calls `initialize`."""
        methods = self.methods.get(name, [])
        if depth == len(methods):
            if name == "__construct":
                self.follow("initialize")
            else:
                self.victory = None
            return
        method, has_called_parent = methods[depth], False
        if method.code.fingerprint() == SWITCHED_CLASSES:
            self.follow(name, depth + 1)
            for switch in self.switches:
                self.replaced |= dict.fromkeys(SWITCHES[switch], method.code.placed("RuleExtensions"))
            return
        for statement in method.body.split(";"):
            if statement.match(f"parent::{name}()") is not None and not has_called_parent:
                has_called_parent = True
                self.follow(name, depth + 1)
            elif found := statement.match("$this->variantClasses[_] = __"):
                is_own = found[1].match("$this->name") is not None
                self.replaced[found[0].text()] = statement.placed(self.name if is_own else found[1].text())
            elif found := statement.match("$this->supplyCenterTarget = _"):
                self.victory = found[0].text()
            elif (found := statement.match("$this->rules[_] = true")) and str(found[0]) in SWITCHES:
                self.switches.append(str(found[0]))
            else:
                rule_fault(self.fields, method.owner, method.name, statement)

    def read_neutral(self, method: Method) -> None:
        """Neutral units belong to a country that comes after the players'."""
        test, extra = "if ($countryName == _)", "return count($this->countries) + 1;"
        rest = "return parent::countryID($countryName);"
        if found := method.body.match(f"{test} {extra} {rest}") or method.body.match(
            f"{test} {{{extra}}} {rest}"
        ):
            self.neutral = self.neutral or found[0].text()
            self.country_ids[found[0].text()] = len(self.countries) + 1
        else:
            rule_fault(self.fields, method.owner, method.name, method.code)

    def calendar(self) -> tuple[int, int]:
        """The year of the first spring, and the years between springs. Our years cannot count down."""
        if "turnasdate" not in self.methods:
            return 1, 1
        method = self.methods["turnasdate"][0]
        body = str(method.body)
        if _YEARS_BC.search(body):
            return 1, 1
        if found := next(filter(None, (form.search(body) for form in _CALENDARS)), None):
            numbers = {key: int(value) for key, value in found.groupdict().items() if value}
            return numbers.get("year", 0), 2 * numbers.get("half", 0) or numbers.get("step", 1)
        cause = f"cannot tell the years from {quote(body, 100)}"
        self.fields.fault("rule", f"{method.owner} has an unknown calendar: {cause}", method.code.placed())
        return 1, 1

    def victory_centers(self, centers: int) -> object:
        """By default vDiplomacy asks for a majority, and webDiplomacy for 18 in 34, to the nearest."""
        if self.victory is not None:
            return self.victory
        if self.folder.has("variant.php") and "round((18.0/34.0)*" in self.folder.text("variant.php"):
            return round(centers * 18 / 34)
        return centers // 2 + 1
