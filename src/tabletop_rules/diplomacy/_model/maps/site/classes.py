"""What the classes that a variant replaces do to play."""

import re

from tabletop_rules._files.located import at_line, in_place_of
from tabletop_rules.diplomacy._model.maps.site.folder import Lineage, Method
from tabletop_rules.diplomacy._model.maps.site.known import (
    FOR_DISPLAY,
    METHODS,
    OWNERS,
    SCRIPTS,
    Effect,
    rule_fault,
)
from tabletop_rules.diplomacy._model.maps.site.php import Code, refuse
from tabletop_rules.diplomacy._model.maps.site.variant import Variant

_CALL = re.compile(r"\b([A-Za-z_]\w*+)\s*+\(")
_CAPPED = "no more builds than vacant home centres"
#: Effects that make a rule of ours only beside one of some others, and the rule that they make alone.
_PAIRS = (
    (Effect.BUILDS_ANYWHERE, Effect.COUNTS_ALL_BUILDS, _CAPPED),
    (Effect.BUILDS_IN_ANY_HOME, Effect.COUNTS_ALL_BUILDS | Effect.COUNTS_BUILDS_IN_ANY_HOME, _CAPPED),
    (Effect.FINDS_NEUTRAL_WINTERS, Effect.REBUILDS_NEUTRALS, "its own rules for builds"),
    (Effect.REBUILDS_NEUTRALS, Effect.FINDS_NEUTRAL_WINTERS, "its own rules for builds"),
)


class Play:
    """Each method of those classes must be one whose code we know. Any other is noted as a fault."""

    def __init__(self, variant: Variant) -> None:
        self.folder, self.fields = variant.folder, variant.fields
        #: Each effect, with the method that has it.
        self.effects: dict[Effect, Method] = {}
        #: By territory: the country that owns it at the start, if that is not the one whose home it is.
        self.owners: dict[int, int] = {}
        self.lineages: dict[str, Lineage] = {}
        opening = {"adjudicatorPreGame": at_line(self.folder.name, 1, "variant.php")}
        replaced = opening | variant.replaced
        form = replaced.pop("OrderInterface", None)
        for base, owner in replaced.items():
            name = in_place_of(f"{owner}Variant_{base}", owner)
            if base in METHODS:
                self.read_class(name, base)
            elif not FOR_DISPLAY.fullmatch(base):
                rule_fault(self.fields, name, "", name)
        if not self.fields.faults:
            self.check_pairs()
        if form and not self.fields.faults and self.folder.has(f"{form}/classes/OrderInterface.php"):
            name = in_place_of(f"{form}Variant_OrderInterface", form)
            self.check_scripts(self.folder.lineage(name, "OrderInterface"))

    def read_class(self, name: str, base: str) -> None:
        self.lineages[base] = self.folder.lineage(name, base)
        for methods in self.lineages[base].methods().values():
            for method in methods:
                fingerprint = method.code.fingerprint()
                if fingerprint in METHODS[base]:
                    self.effects |= dict.fromkeys(METHODS[base][fingerprint], method)
                    self.owners |= OWNERS.get(fingerprint, {})
                elif not _passes_on(method):
                    rule_fault(self.fields, method.owner, method.name, method.code)

    def check_scripts(self, lineage: Lineage) -> None:
        """The order form mostly mirrors the other classes, but a script in it can forbid an order too."""
        for method in (method for methods in lineage.methods().values() for method in methods):
            strings = (token for token in method.body.tokens if token[0] in "'\"")
            for script in sorted({call for string in strings for call in _CALL.findall(string)} - SCRIPTS):
                rule_fault(self.fields, method.owner, script, method.code.placed(script))

    def check_pairs(self) -> None:
        for effect, partners, rule in _PAIRS:
            if (method := self.effects.get(effect)) and self.effects.keys().isdisjoint(partners):
                rule_fault(self.fields, method.owner, method.name, method.code, rule)

    def units(self, base: str) -> dict[str, dict[str, Code]]:
        """By country and then territory: the type of each unit that a class lists."""
        listed = self.lineages[base].property("$countryUnits")
        if listed is None:
            refuse(
                self.fields, "missing-key", "the class has no $countryUnits", self.lineages[base][0].parent
            )
        return {country: units.entries() for country, units in listed.entries().items()}


def _passes_on(method: Method) -> bool:
    """Whether it is a constructor that only calls its parent's with the same arguments."""
    names = ",".join(token for token in method.parameters.tokens if token[0] == "$")
    return (
        str(method.body).lower() == f"parent::__construct({names});".lower() and method.name == "__construct"
    )
