"""The result words of convoys and supports, word for word as the `diplomacy` package gives them."""

import pytest
from twins import Twins, plain

SINKS_THE_CHANNEL = "F BRE - ENG, F MAO S F BRE - ENG"
CASES = {
    "6.G.3": {
        "FRANCE": f"{SINKS_THE_CHANNEL}, A PIC - BEL, A BUR S A PIC - BEL",
        "ENGLAND": "F ENG C A PIC - BEL",
    },
    "6.G.4": {
        "FRANCE": f"{SINKS_THE_CHANNEL}, A PIC - BEL, A BUR S A PIC - BEL",
        "ENGLAND": "F ENG C A PIC - BEL, A BEL - PIC",
    },
    "the army goes by land": {"FRANCE": "A PIC - BEL", "ENGLAND": "F ENG C A PIC - BEL"},
    "a spare fleet": {"TURKEY": "A TUS - SPA VIA, F LYO C A TUS - SPA, F WES C A TUS - SPA, F TYS H"},
    "half a route": {"ENGLAND": "A YOR - PIC VIA, F NTH H, F ENG C A YOR - PIC"},
    "half a route, dislodged": {
        "ENGLAND": "A YOR - PIC VIA, F NTH H, F ENG C A YOR - PIC",
        "FRANCE": SINKS_THE_CHANNEL,
    },
    "a broken route": {
        "ENGLAND": "A YOR - PIC VIA, F NTH C A YOR - PIC, F ENG C A YOR - PIC",
        "FRANCE": SINKS_THE_CHANNEL,
    },
    "one of two routes is broken": {
        "ENGLAND": "A LON - BEL VIA, F NTH C A LON - BEL, F ENG C A LON - BEL",
        "FRANCE": SINKS_THE_CHANNEL,
    },
    "support against its own unit, head to head": {
        "ENGLAND": "F HOL - BEL, F HEL S F BEL - HOL",
        "FRANCE": "F BEL - HOL",
        "TURKEY": "F PIC S F HOL - BEL",
    },
    "support against its own unit, in a standoff": {
        "ENGLAND": "F HOL H, F HEL S F BEL - HOL",
        "FRANCE": "F BEL - HOL",
        "TURKEY": "A RUH - HOL, A KIE S A RUH - HOL, F NTH S F HOL",
    },
}


@pytest.mark.parametrize("orders", CASES.values(), ids=CASES)
def test_result_words(orders):
    twins = Twins()
    twins.both("clear_units")
    for power, text in orders.items():
        twins.both("set_units", power, [order[:5] for order in text.split(", ")])
    for power, text in orders.items():
        twins.set_orders(power, text.split(", "))
    ours, theirs = twins.both("process")
    assert ours.results == plain(theirs.results)
