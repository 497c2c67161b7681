"""The phrases of `describe`. None may hold an example order, which could be taken for a legal one."""

PHRASES = {
    "opening": "You play {power} in a game of Diplomacy. The phase is {phase} ({code}).",
    "rules": "Rules",
    "victory": "A power wins by owning {needed} of the {centers} supply centres.",
    "victory with lead": (
        "A power wins by owning {needed} of the {centers} supply centres, and {lead} more than any other player."
    ),
    "capture": "After the autumn's retreats, each centre with a unit in it passes to that unit's power.",
    "builds": "In winter, units are built or removed to match centres. You build in {sites}.",
    "home": "empty home centres of your own that you still own: {homes}",
    "any_home": "empty home centres of any power that you own: {homes}",
    "owned": "any empty centre that you own",
    "year step": "There are {years} years from one spring to the next.",
    "neutrals": "A neutral power has no player. Its units always hold, and are destroyed if dislodged.",
    "rebuilds": "As each year ends, {power} gets an army in each empty centre that it owns.",
    "one way A": "One-way borders for armies, for moves and supports: {borders}.",
    "one way F": "One-way borders for fleets, for moves, supports and convoys: {borders}.",
    "one way": "from {start} to {end}",
    "powers": "Powers (A is an army, F a fleet)",
    "you": "{power} (you)",
    "neutral": "{power} (neutral)",
    "holdings": "{power}: units ({unit_count}): {units}; centres ({center_count}): {centers}",
    "dislodged": "dislodged: {units}",
    "eliminated": "{power}: eliminated",
    "unowned": "Centres that nobody owns: {centers}",
    "none": "none",
    "semicolon": "; ",
    "own places": "Your units and centres",
    "near places": "Other provinces that your units can reach",
    "place": "{code} ({name}): {facts}",
    "own center": "your centre",
    "center": "centre of {power}",
    "free center": "unowned centre",
    "empty": "empty",
    "your": "your {units}",
    "their": "{power}'s {units}",
    "borders": "borders {places}",
    "threatened": "threatened by {units}",
    "reached": "in reach of {units}",
    "landing": "{units} could be convoyed by foreign fleets to {places}",
    "decision": "Your decision",
    "move": (
        "Give one order to each of your units. A unit without an order holds. A support or a convoy for a unit "
        "of your own must match that unit's order."
    ),
    "retreat": "A unit without an order is disbanded, and so are units that retreat to the same province.",
    "build": "Build at most one unit in a province. WAIVE declines one build.",
    "remove": "If you name too few, the rules choose the rest.",
    "nothing": "You have nothing to decide in this phase.",
    "out": "You have been eliminated, and give no orders.",
    "no player": "This power is neutral, and gives no orders.",
    "over": "The game is over, and there are no more orders.",
    "orders": "Your legal orders",
    "key M": "H holds, - moves, VIA goes by convoy, S supports and C convoys. ",
    "key R": "R retreats and D disbands. ",
    "key A": "B builds and D removes.",
    "braces": "To write an order, copy a line and replace each pair of braces with one of the items in it.",
    "more": "Also legal, but too many to list",
    "supports by rule": (
        "<your unit> S <other unit> - <province>: both can move there without a convoy. A foreign unit can "
        'if it follows "threatened by" or "in reach of" for that province. Name the coast that it goes to.'
    ),
    "convoys by rule": (
        "A chain is a row of the fleets below, each bordering the next, from an army of any power to another "
        "coast.\n"
        "<your army> - <coast> VIA: some chain leads there.\n"
        "<your fleet> C <army> - <coast>: the fleet is in such a chain, from which no fleet can be left out.\n"
        "<your unit> S <army> - <coast>: your unit can move to that coast without a convoy, and is not needed "
        "for the chain."
    ),
    "sea": "{sea} borders fleets: {fleets}; coasts: {shores}",
}
