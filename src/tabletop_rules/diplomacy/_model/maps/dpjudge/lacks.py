"""The rules of play that a DPjudge map can ask for and that we lack, and the refusal that names them."""

from tabletop_rules._common.errors import listing, quote
from tabletop_rules._files.fields import Fields
from tabletop_rules._files.located import file_of, line_of

_CONTROL = "one player in control of several powers"
_CHANGES = "a board that changes during the game"
_FACTORIES = "builds outside supply centres"
_PARTISANS = "builds outside supply centres after the loss of a home centre"
_EXTRA_UNITS = "more units than supply centres"
_FREE_BUILDS = "opening builds in home centres that a power does not own"

DIRECTIVES = {
    **dict.fromkeys(("CONTROL", "ROTATE", "TEAM", "TEAMS"), _CONTROL),
    **dict.fromkeys(("IN", "FROM"), _CHANGES),
    **dict.fromkeys(("FACTORY", "FACTORIES"), _FACTORIES),
    **dict.fromkeys(("RESERVES", "MILITIA"), _EXTRA_UNITS),
    "PARTISANS": _PARTISANS,
    "NEWHOMES": "home centres that are reassigned during the game",
    "NEWYEAR": "a calendar of its own",
    "LEAGUE": "leagues that limit supports and convoys",
}
#: By the way in which the word for a centre starts.
CENTER_MARKS = {
    "&": "home centres that are claimed during the game",
    "+": _FACTORIES,
    "*": _PARTISANS,
    "@": "alternative home centres",
    "~": "hidden builds",
    "SC!": _FREE_BUILDS,
    "SC?": _FREE_BUILDS,
    "SC*": _PARTISANS,
}
#: By a character anywhere in the word for a neighbour.
BORDER_MARKS = {
    ":": "borders that are open only to some powers",
    "(": "borders that are open only to the owner of a centre",
    "~": "straits that are crossed with no strength",
    "*": "borders that are crossed at half strength",
}
_RULES = {
    "MOBILIZE": _FREE_BUILDS,
    "BLANK_BOARD": "opening units that the players choose",
    "REMOTE_BUILDS": "builds in any centre, but only while a home centre is held",
    "HIBERNATE": "units that survive in an impassable province",
    "VASSAL_DUMMIES": "minor powers that become vassals",
    "CD_BUILDS": "automatic builds for absent powers",
    "CD_RETREATS": "automatic retreats for absent powers",
    "CD_SUPPORTS": "automatic supports for absent powers",
}
#: Rules about press, seating, deadlines and votes, which change no ruling. The rules about dummies
#: ask for nothing that a neutral power does not do anyway.
HARMLESS_RULES = {
    *("NO_PRESS", "PUBLIC_PRESS", "FTF_PRESS", "GREY_PRESS", "YELLOW_PRESS", "WHITE_GREY", "FAKE_PRESS"),
    *("TOUCH_PRESS", "REMOTE_PRESS", "BACKSEAT_PRESS", "MUTE_OBSERVERS", "PRESS_MASTER", "EAVESDROP"),
    *("EAVESDROP!", "MUST_ORDER", "LATE_SEND", "NO_LATE_RECEIVE", "ALWAYS_CONFIRM"),
    *("POWER_CHOICE", "SILENT_JOIN", "START_MASTER", "NO_REVEAL", "NO_EOG"),
    *("ALWAYS_WAIT", "REAL_TIME", "NO_DEADLINE", "NO_MINOR_WAIT", "PLAYER_DEADLINES", "JUMP_OFF_DAYS"),
    *("LATE_CHANGES", "NO_LATE_CHANGES", "SILENT_ABSENCES", "NO_ABSENCES", "PREVIEW"),
    *("HIDE_ABSENTEES", "HIDE_EXTENDERS", "HIDE_LATE_POWERS", "LIST_WAITERS", "LIST_UNORDERED"),
    *("PROPOSE_DIAS", "HIDE_PROPOSER", "NO_DIAS", "NO_DRAW"),
    *("CD_DUMMIES", "HIDE_DUMMIES", "IMMOBILE_DUMMIES"),
}
_MOST_NAMED = 10


class Lacks:
    """What a map needs and we lack, each with the first word that asked for it."""

    def __init__(self) -> None:
        self.needs: dict[str, tuple[str, str]] = {}

    def add(self, rule: str, written: str) -> None:
        self.needs.setdefault(rule, (f"{quote(written)} ({rule})", written))

    def add_rule(self, written: str) -> None:
        """A word from a RULE line."""
        if written.upper() in _RULES:
            self.add(_RULES[written.upper()], written)
        else:
            self.needs.setdefault(written.upper(), (f"the rule {quote(written)}", written))

    def refuse_if_any(self, subject: str) -> None:
        """Raise one fault that names them all. Other faults are left out: most would follow from these."""
        if not self.needs:
            return
        (first, written), *others = self.needs.values()
        named = [f"{need} {_place(word)}" for need, word in others[:_MOST_NAMED]]
        if len(others) > _MOST_NAMED:
            named.append(f"{len(others) - _MOST_NAMED} more")
        also = f"; it also needs {listing(named)}" if named else ""
        fields = Fields(subject)
        fields.fault("unsupported", f"this map needs {first}, which is not supported{also}", written)
        fields.raise_faults()


def _place(word: str) -> str:
    return f"on line {line_of(word)}" + (f" of {file_of(word)}" if file_of(word) else "")
