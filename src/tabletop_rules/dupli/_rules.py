"""The options for rulings R3 and R7 of docs/dupli.md."""

import attrs

from tabletop_rules._files.fields import check_flag


@attrs.frozen(kw_only=True)
class Rules:
    """The two points on which the rulebook can be read either way. Both are off by default.

    `self_revolution` lets a Revolution eliminate its own player. `pay_final_eliminated` gives the
    cards of a player eliminated in round 4 to that round's winners, with the rest of the remainder.
    """

    self_revolution: bool = attrs.field(default=False, validator=check_flag)
    pay_final_eliminated: bool = attrs.field(default=False, validator=check_flag)
