"""The numbers that webDiplomacy gives to powers and places, counted from 1.

Those of the standard map are as the `diplomacy` package tabulates them. Those of the variants follow the
order of places in webDiplomacy's install files, where each coast comes straight after its province.
"""

from typing import NamedTuple

_PLACES = """
CLY EDI LVP YOR WAL LON POR SPA NAF TUN NAP ROM TUS PIE VEN APU GRE ALB SER BUL RUM CON SMY ANK ARM
SYR SEV UKR WAR LVN MOS STP FIN SWE NWY DEN KIE BER PRU SIL MUN RUH HOL BEL PIC BRE PAR BUR MAR GAS
BAR NWG NTH SKA HEL BAL BOT NAO IRI ENG MAO WES LYO TYS ION ADR AEG EAS BLA TYR BOH VIE TRI BUD GAL
SPA/NC SPA/SC STP/NC STP/SC BUL/EC BUL/SC
""".split()  # noqa: SIM905
_COASTS_IN_PLACE = sorted(_PLACES, key=lambda place: _PLACES.index(place.partition("/")[0]))


class Variant(NamedTuple):
    map: str
    powers: list[str]
    places: list[str]


VARIANTS = {
    1: Variant("standard", ["ENGLAND", "FRANCE", "ITALY", "GERMANY", "AUSTRIA", "TURKEY", "RUSSIA"], _PLACES),
    15: Variant("france_austria", ["FRANCE", "AUSTRIA"], _COASTS_IN_PLACE),
    23: Variant("germany_italy", ["GERMANY", "ITALY"], _COASTS_IN_PLACE),
}
