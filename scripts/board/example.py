"""Draw docs/board.svg, the picture in the README: a made-up turn with most kinds of ruling in it."""

from pathlib import Path

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw

OUTPUT = Path(__file__).parents[2] / "docs" / "board.svg"
CENTERS = {
    "AUSTRIA": "BUD GRE SER TRI VIE",
    "ENGLAND": "EDI LON LVP NWY",
    "FRANCE": "BRE MAR PAR POR SPA",
    "GERMANY": "BER DEN HOL KIE MUN",
    "ITALY": "NAP ROM TUN VEN",
    "RUSSIA": "MOS RUM SEV STP SWE WAR",
    "TURKEY": "ANK BUL CON SMY",
}
ORDERS = {
    "AUSTRIA": ["A SER - BUL", "F GRE S A SER - BUL", "A BUD - GAL", "A VIE S A TRI", "A TRI H"],
    "ENGLAND": ["A YOR - BEL", "F NTH C A YOR - BEL", "F NWY - STP/NC", "F BAR S F NWY - STP/NC"],
    "FRANCE": ["A BUR - MUN", "A PAR - PIC", "A MAR - PIE", "F MAO - IRI", "F SPA/SC - WES"],
    "GERMANY": ["A MUN - BUR", "A RUH S A MUN - BUR", "F DEN - SWE", "F HOL - HEL", "A BER - PRU"],
    "ITALY": ["A TUN - SYR", "F ION C A TUN - SYR", "F EAS C A TUN - SYR", "A VEN - TYR"],
    "RUSSIA": ["A WAR - GAL", "A STP H", "A MOS S A STP", "F SWE H", "F SEV - BLA", "A RUM S A SER - BUL"],
    "TURKEY": ["A BUL H", "F CON S A BUL", "F ANK - BLA", "F AEG - GRE"],
}


def picture() -> draw.Picture:
    units = {power: [" ".join(order.split()[:2]) for order in own] for power, own in ORDERS.items()}
    centers = {power: own.split() for power, own in CENTERS.items()}
    state = dip.State.from_dict({"phase": "F1902M", "units": units, "centers": centers})
    return draw.board(dip.resolve(state, ORDERS))


if __name__ == "__main__":
    picture().save(OUTPUT)
