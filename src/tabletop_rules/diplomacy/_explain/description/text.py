"""`describe`: the rules, the powers, one power's surroundings, its decision and its legal orders."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from tabletop_rules._common.catalogue import Catalogue
from tabletop_rules._common.errors import printable
from tabletop_rules.diplomacy._explain.description import english, japanese
from tabletop_rules.diplomacy._explain.description.choices import Detail, as_lines, detail_needed
from tabletop_rules.diplomacy._explain.report import duties, victory
from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._judge.legal_orders import list_options
from tabletop_rules.diplomacy._judge.legality import fleets_at_sea
from tabletop_rules.diplomacy._judge.routes import linked_fleets
from tabletop_rules.diplomacy._model.phase import ADJUSTMENT, MOVEMENT, RETREAT
from tabletop_rules.diplomacy._model.state import State, check_state
from tabletop_rules.diplomacy._model.units import ARMY, province_of

PHRASES = Catalogue(english.PHRASES, japanese.PHRASES)
_LIMIT = 12_000


def describe(state: State, power: str, *, lang: str = "en") -> str:
    """The position as text for a language model that plays `power`, in English or Japanese (`"ja"`).

    It has the map's rules, every unit and centre, what borders and threatens the power's own, what it must
    decide, and its legal orders in a short form. In a standard game it is under 12,000 characters: where
    lists would take more, the convoys, and then the supports of moves, are given by their rule.
    """
    check_state(state)
    description = _Description(state, state.map._power(power), lang)
    for detail in sorted(Detail, reverse=True):
        if len(text := description.text(detail)) < _LIMIT:
            break
    return text


class _Description:
    def __init__(self, state: State, power: str, lang: str) -> None:
        self.state, self.power, self.lang = state, power, lang
        self.board, self.lookups, self.words = state.map, state.map._lookups, wording(state.map, lang)
        options = list_options(state, power)
        self.orders = list(dict.fromkeys(order for own in options.values() for order in own))
        self.units = (*state.units[power], *state.dislodged[power])
        self.own_places = sorted({*state.centers[power], *(unit.province for unit in self.units)})
        self.enemies = set(self.board.players) - {power}

    def text(self, detail: Detail) -> str:
        state = self.state
        listed = [order for order in self.orders if detail_needed(order, self.lookups) <= detail]
        near = {place for unit in self.units for place in self.lookups.reach[unit._text]}
        near.difference_update(self.own_places)
        sections: dict[str, Iterable[str]] = {"rules": self.rules(), "powers": self.powers()}
        if not state.winner:
            landings = self.landings() if detail > Detail.LEAST else ()
            sections["own places"] = [*(self.place(code, detail) for code in self.own_places), *landings]
            sections["near places"] = (self.place(code, detail) for code in sorted(near))
        sections["decision"] = self.decision()
        if listed:
            braces = "" if state.phase.kind is ADJUSTMENT else self.say("braces")
            sections["orders"] = [self.say(f"key {state.phase.kind.value}") + braces, *as_lines(listed)]
        if len(listed) < len(self.orders):
            sections["more"] = self.orders_by_rule(detail)
        phase = self.words.phase(state.phase)
        lines = [self.say("opening", power=self.words.power(self.power), phase=phase, code=state.phase)]
        for heading, section in sections.items():
            if body := list(section):
                lines += ["", f"## {self.say(heading)}", *body]
        # A line break in one of the map's names must not start a heading or an order.
        return printable("\n".join(" ".join(line.splitlines()) for line in lines))

    def say(self, phrase: str, /, **slots: object) -> str:
        return PHRASES.say(phrase, self.lang, **slots)

    def items(self, items: Iterable[object]) -> str:
        return ", ".join(map(str, items)) or self.say("none")

    def rules(self) -> Iterator[str]:
        board, lookups = self.board, self.lookups
        yield self.say(
            "victory with lead" if board.victory_lead > 1 else "victory",
            needed=board.victory_centers,
            centers=len(lookups.centers),
            lead=board.victory_lead,
        )
        yield self.say("capture")
        if self.power not in lookups.neutrals:
            homes = self.items(sorted(lookups.build_sites[self.power]))
            yield self.say("builds", sites=self.say(board.build_sites, homes=homes))
        if board.year_step > 1:
            yield self.say("year step", years=board.year_step)
        if lookups.neutrals:
            yield self.say("neutrals")
        for power in sorted(lookups.rebuilders):
            yield self.say("rebuilds", power=self.words.power(power))
        for letter, graph in (("A", board.army_graph), ("F", board.fleet_graph)):
            if one_way := sorted(edge for edge in graph.edges if not graph.has_edge(edge[1], edge[0])):
                borders = (self.say("one way", start=start, end=end) for start, end in one_way)
                yield self.say(f"one way {letter}", borders=self.items(borders))

    def powers(self) -> Iterator[str]:
        state = self.state
        units, centers, dislodged, eliminated = state.units, state.centers, state.dislodged, state.eliminated
        for power in self.board.powers:
            name = self.words.power(power)
            if power not in self.enemies:
                name = self.say("neutral" if power in self.lookups.neutrals else "you", power=name)
            line = self.say(
                "eliminated" if power in eliminated else "holdings",
                power=name,
                unit_count=len(units[power]),
                units=self.items(units[power]),
                center_count=len(centers[power]),
                centers=self.items(centers[power]),
            )
            if dislodged[power]:
                line += self.say("semicolon") + self.say("dislodged", units=self.items(dislodged[power]))
            yield line
        yield self.say(
            "unowned", centers=self.items(sorted(self.lookups.centers - state._center_owners.keys()))
        )

    def place(self, code: str, detail: Detail) -> str:
        """Who owns a province, who stands in it, and who can move there without a convoy."""
        state, facts = self.state, []
        if owner := state._center_owners.get(code):
            facts.append(
                self.say("own center" if owner == self.power else "center", power=self.words.power(owner))
            )
        elif code in self.lookups.centers:
            facts.append(self.say("free center"))
        facts.append(self.by_power([code]) or self.say("empty"))
        entrants = [at for at, unit in state._units.items() if code in self.lookups.reach[unit._text]]
        if detail is Detail.LEAST:  # The lists of moves show these too.
            entrants = [at for at in entrants if state._unit_powers[at] != self.power]
        if code in self.own_places:
            threats = [at for at in entrants if state._unit_powers[at] in self.enemies]
            entrants = [at for at in entrants if at not in threats]
            facts.append(self.say("borders", places=self.items(sorted(self.board.graph[code]))))
            if threats:
                facts.append(self.say("threatened", units=self.by_power(threats, code)))
        if entrants:
            facts.append(self.say("reached", units=self.by_power(entrants, code)))
        name = self.lookups.provinces[code].names.in_language(self.lang)
        return self.say("place", code=code, name=name, facts=self.say("semicolon").join(facts))

    def by_power(self, provinces: Iterable[str], target: str | None = None) -> str:
        """The units in these provinces. A fleet is followed by the coasts of `target` that it can reach."""
        groups = defaultdict(list)
        for province in self.state._units.keys() & provinces:
            unit = self.state._units[province]._text
            coasts = [to for to in self.lookups.moves[unit] if province_of(to) == target != to]
            groups[self.state._unit_powers[province]].append(
                f"{unit} ({self.items(coasts)})" if coasts else unit
            )
        parts = []
        for power in sorted(groups, key=lambda power: (power != self.power, power)):
            units, name = self.items(sorted(groups[power])), self.words.power(power)
            parts.append(self.say("your" if power == self.power else "their", units=units, power=name))
        return self.words.say("comma").join(parts)

    def landings(self) -> Iterator[str]:
        """The foreign armies that could be convoyed to the power's units and centres without its help."""
        state, lookups = self.state, self.lookups
        foreign = sorted(at for at, power in state._unit_powers.items() if power in self.enemies)
        fleets, armies = fleets_at_sea(state).intersection(foreign), defaultdict(list)
        for origin in foreign:
            if (army := state._units[origin]).type is ARMY:
                shores = {at for sea in linked_fleets(lookups, origin, fleets) for at in lookups.shores[sea]}
                if exposed := shores.intersection(self.own_places) - {origin, *lookups.reach[army._text]}:
                    armies[self.items(sorted(exposed))].append(origin)
        for places, origins in armies.items():
            yield self.say("landing", units=self.by_power(origins), places=places)

    def decision(self) -> Iterator[str]:
        state, power = self.state, self.power
        if state.winner:
            yield from (victory(state, self.words, state.winner), self.say("over"))
        elif power in self.lookups.neutrals:
            yield self.say("no player")
        elif not self.orders:
            yield self.say("out" if power in state.eliminated else "nothing")
        else:
            yield from duties(state, self.words, power)
            winter = "build" if state.adjustments[power] > 0 else "remove"
            yield self.say({MOVEMENT: "move", RETREAT: "retreat", ADJUSTMENT: winter}[state.phase.kind])

    def orders_by_rule(self, detail: Detail) -> Iterator[str]:
        if detail is Detail.LEAST:
            yield self.say("supports by rule")
        if fleets := fleets_at_sea(self.state):
            yield from self.say("convoys by rule").splitlines()
        for sea in sorted(fleets):
            near = {other for other, border in self.board.graph[sea].items() if border["fleet"]}
            shores = self.items(sorted(near & self.lookups.all_shores))
            yield self.say("sea", sea=sea, fleets=self.items(sorted(near & fleets)), shores=shores)
