"""The numbers that webDiplomacy gives to powers and places, counted from 1.

Those of the standard map are as the `diplomacy` package tabulates them. Those of other maps follow the
order of places in webDiplomacy's install files, where each coast comes straight after its province.
A map that was read from a variant's folder has its own numbers.
"""

from functools import cache
from typing import NamedTuple

from tabletop_rules._common.errors import RulesError, listing, quote
from tabletop_rules._files.fields import Fields
from tabletop_rules.diplomacy._model.maps.map import Map, load_map
from tabletop_rules.diplomacy._model.maps.parts import SiteIds
from tabletop_rules.diplomacy._model.phase import Phase

_PLACES = """
CLY EDI LVP YOR WAL LON POR SPA NAF TUN NAP ROM TUS PIE VEN APU GRE ALB SER BUL RUM CON SMY ANK ARM
SYR SEV UKR WAR LVN MOS STP FIN SWE NWY DEN KIE BER PRU SIL MUN RUH HOL BEL PIC BRE PAR BUR MAR GAS
BAR NWG NTH SKA HEL BAL BOT NAO IRI ENG MAO WES LYO TYS ION ADR AEG EAS BLA TYR BOH VIE TRI BUD GAL
SPA/NC SPA/SC STP/NC STP/SC BUL/EC BUL/SC
""".split()  # noqa: SIM905
_COASTS_IN_PLACE = sorted(_PLACES, key=lambda place: _PLACES.index(place.partition("/")[0]))
_POWERS = ["ENGLAND", "FRANCE", "ITALY", "GERMANY", "AUSTRIA", "TURKEY", "RUSSIA"]
_CHAOS_PLACES = """
WAR MOS STP STP/NC STP/SC SWE NWY DEN KIE BER MUN HOL BEL BRE PAR MAR VIE TRI BUD EDI LVP LON POR
SPA SPA/NC SPA/SC TUN NAP ROM VEN GRE SER BUL BUL/EC BUL/SC RUM CON SMY ANK SEV
CLY YOR WAL NAF TUS PIE APU ALB ARM SYR UKR LVN FIN PRU SIL RUH PIC BUR GAS
BAR NWG NTH SKA HEL BAL BOT NAO IRI ENG MAO WES LYO TYS ION ADR AEG EAS BLA TYR BOH GAL
""".split()  # noqa: SIM905
_CHAOS_POWERS = """
ANKARA BELGIUM BERLIN BREST BUDAPEST BULGARIA CONSTANTINOPLE DENMARK EDINBURGH GREECE HOLLAND KIEL
LIVERPOOL LONDON MARSEILLES MOSCOW MUNICH NAPLES NORWAY PARIS PORTUGAL ROME RUMANIA SERBIA SEVASTOPOL
SMYRNA SPAIN ST-PETERSBURG SWEDEN TRIESTE TUNIS VENICE VIENNA WARSAW
""".split()  # noqa: SIM905


class Variant(NamedTuple):
    name: str
    map: str
    powers: list[str] = _POWERS
    places: list[str] = _PLACES
    #: Whether the board starts empty, with a phase of builds before the first spring.
    opens_with_builds: bool = False
    #: Whether the variant adds that rule to its map.
    builds_anywhere: bool = False


VARIANTS = {
    1: Variant("standard", "standard"),
    3: Variant("fleet in Rome", "fleet_rome"),
    4: Variant("custom start", "standard", opens_with_builds=True),
    5: Variant("build anywhere", "standard", builds_anywhere=True),
    15: Variant("France against Austria", "france_austria", ["FRANCE", "AUSTRIA"], _COASTS_IN_PLACE),
    17: Variant("Chaos", "chaos", _CHAOS_POWERS, _CHAOS_PLACES, opens_with_builds=True),
    23: Variant("Germany against Italy", "germany_italy", ["GERMANY", "ITALY"], _COASTS_IN_PLACE),
}


class Numbering(NamedTuple):
    """What the numbers in a game's record mean."""

    map: Map
    ids: SiteIds
    #: The year of turn 0.
    first_spring: int
    opens_with_builds: bool

    @property
    def opening_builds(self) -> Phase:
        return Phase.parse(f"W{max(self.first_spring - self.map.year_step, 0)}A")


def numbering(written: object, given: Map | None) -> Numbering:
    """For a game of the variant with that id. The user's map counts only if it has a site's numbers."""
    number = Fields().name(written, "`variantID`")
    if given and (ids := given._parts.site_ids):
        if number != str(ids.variant):
            raise RulesError(
                f"the game is of variant {quote(written)}, but the map {given.name} is variant {ids.variant}"
            )
        opens_with_builds = given._parts.first_season == "winter"
        return Numbering(
            given, ids, given.first_year + given.year_step * opens_with_builds, opens_with_builds
        )
    if number not in map(str, VARIANTS):
        known = listing(f"{number} ({variant.name})" for number, variant in VARIANTS.items())
        raise RulesError(
            f"cannot read webDiplomacy's variant {quote(written)}, as each variant has its own numbers for "
            f"places: the known ones are {known}. For another, give its folder as the map"
        )
    variant = VARIANTS[int(number)]
    ids = SiteIds(int(number), tuple(variant.powers), tuple(variant.places))
    return Numbering(map_of(int(number)), ids, 1901, variant.opens_with_builds)


@cache
def map_of(number: int) -> Map:
    board = load_map(VARIANTS[number].map)
    return load_map(board.to_dict() | {"build_anywhere": True}) if VARIANTS[number].builds_anywhere else board
