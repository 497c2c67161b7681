"""One game in both the `diplomacy` package and our stand-in, compared in everything that a program can read.

The allowances are the differences that docs/migrating.md lists. test_differences.py has a test for each.
"""

import diplomacy

from tabletop_rules.diplomacy import compat


def plain(value):
    """The package's words and keys are objects that print as text."""
    if hasattr(value, "to_dict"):
        return plain(value.to_dict())
    if hasattr(value, "items"):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value if value is None or isinstance(value, int) else str(value)


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(item) for key, item in value.items()}
    return sorted(value) if isinstance(value, list) else value


def comparable_state(state, coasted):
    state = {key: part for key, part in plain(state).items() if key not in ("timestamp", "phase")}
    # After a retreat to a coast, the package puts the coast in a power's influence, and not the province.
    state["influence"] = {
        power: [place for place in own if place[:3] not in coasted]
        for power, own in state["influence"].items()
    }
    return unordered(state)


def comparable_results(results, state):
    """Without WAIVE, doubled words, or the units that were destroyed in an earlier phase."""
    units = {unit for own in state["retreats"].values() for unit in own}
    words_of = {}
    # A spare fleet beside a broken convoy may have `void` too. test_results.py compares that word.
    for unit, words in plain(results).items():
        words = [word for word in dict.fromkeys(words) if word != "disband" or unit in units]
        if unit != "WAIVE" and (words or state["name"].endswith("M") or unit in units):
            words_of[unit] = [word for word in words if word != "void" or "no convoy" not in words]
    return words_of


def comparable_phase(phase, coasted):
    phase = plain(phase)
    results = comparable_results(phase["results"], phase["state"])
    return phase | {"state": comparable_state(phase["state"], coasted), "results": results}


def is_misjudged_by_the_package(resolution):
    """A convoyed army dislodged a unit, or had support against a unit of the supporter's."""
    return any(not victim.attacked_from for victim in resolution._dislodged) or any(
        getattr(outcome.order, "via_convoy", False) and outcome.strength and outcome.strength.refused
        for outcome in resolution.outcomes
    )


def same(what, ours, theirs):
    """Name the place of the first difference, as the values are large."""
    if ours == theirs:
        return
    if isinstance(ours, dict) and isinstance(theirs, dict):
        for key in {**ours, **theirs}:
            same(f"{what}[{key}]", ours.get(key, "absent"), theirs.get(key, "absent"))
    if isinstance(ours, list) and isinstance(theirs, list) and len(ours) > 8:
        ours, theirs = [x for x in ours if x not in theirs], [x for x in theirs if x not in ours]
    raise AssertionError(f"{what}: we have {ours}, and the package has {theirs}")


class Twins:
    def __init__(self, map_name="standard", **options):
        self.ours = compat.Game("twin", map_name=map_name, **options)
        self.theirs = diplomacy.Game("twin", map_name=map_name, **options)

        self.coasted = {place[:3] for place in self.ours.map.locs if "/" in place}
        self.compared = self.excused = 0

    def both(self, method, *arguments, **options):
        return [getattr(game, method)(*arguments, **options) for game in (self.ours, self.theirs)]

    def agree(self, what, read):
        same(f"{self.theirs.get_current_phase()} {what}", plain(read(self.ours)), plain(read(self.theirs)))

    def edited(self):
        """The package decides who has yet to order as a phase begins, and misses later changes."""
        for power in self.ours.powers:
            self.both("set_orders", power, [])

    def set_orders(self, power, orders, **options):
        self.both("set_orders", power, orders, **options)
        self.agree(f"orders after {orders}", lambda game: game.get_orders(power))
        self.agree("Power.orders", lambda game: game.powers[power].orders)

    def process(self):
        self.agree("phase data", lambda game: comparable_phase(game.get_phase_data(), self.coasted))
        ours, theirs = self.both("process")
        try:
            same(theirs.name, comparable_phase(ours, self.coasted), comparable_phase(theirs, self.coasted))
            self.compare()
            self.compared += 1
        except AssertionError:
            if not is_misjudged_by_the_package(self.ours.native_resolution()):
                raise
            self.excused += 1
            self.theirs.set_state(self.ours.get_state(), clear_history=False)
            self.edited()

    def compare(self):
        for name in (
            "phase",
            "phase_type",
            "current_short_phase",
            "is_game_done",
            "outcome",
            "note",
            "status",
            "rules",
            "error",
            "messages",
            "game_id",
            "win",
            "victory",
            "zobrist_hash",
        ):
            self.agree(name, lambda game, name=name: getattr(game, name))
        self.agree("state", lambda game: comparable_state(game.get_state(), self.coasted))
        self.agree("dislodged", lambda game: game.dislodged)
        for method in ("get_units", "get_centers"):
            self.agree(method, lambda game, method=method: unordered(getattr(game, method)()))
        for method in ("get_orders", "get_orderable_locations", "get_current_phase"):
            self.agree(method, lambda game, method=method: getattr(game, method)())
        self.agree("possible orders", lambda game: unordered(game.get_all_possible_orders()))
        self.agree("powers", lambda game: {name: power_facts(power) for name, power in game.powers.items()})
        if self.theirs.state_history:
            self.agree("history", lambda game: last_in_history(game, self.coasted))


def power_facts(power):
    lists = {part: getattr(power, part) for part in ("units", "centers", "homes", "retreats", "orders")}
    return unordered(lists) | {"name": power.name, "abbrev": power.abbrev, "out": power.is_eliminated()}


def last_in_history(game, coasted):
    state = game.state_history.last_value()
    return {
        "names": [list(game.state_history), list(game.order_history), list(game.result_history)],
        "phase": comparable_phase(game.get_phase_history(-1)[0], coasted),
        "orders": game.order_history.last_value(),
        "messages": game.message_history.last_value(),
        "status": {power: comparable_results(own, state) for power, own in game.get_order_status().items()},
    }
