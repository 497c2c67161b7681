"""What the parts of the page share: words, and buttons that report an action."""

import json

from tabletop_rules.diplomacy._explain.wording import wording
from tabletop_rules.diplomacy._model.orders import Order
from tabletop_rules.diplomacy.draw._page.reports import tag
from tabletop_rules.diplomacy.draw._palette import power_colours
from tabletop_rules.diplomacy.draw._svg import Markup
from tabletop_rules.diplomacy.notebook._session import PHRASES, Session


class Writer:
    def __init__(self, session: Session) -> None:
        self.session, self.node, self.state, self.lang = session, session.node, session.state, session.lang
        self.words = wording(self.state.map, self.lang)

    def say(self, key: str, /, **slots: object) -> str:
        return PHRASES.say(key, self.lang, **slots)

    def order(self, order: Order) -> str:
        """Without the quotation marks that it has in a Japanese sentence."""
        return self.words.order(order).removeprefix("「").removesuffix("」")

    def swatch(self, power: str) -> Markup:
        return tag("i", class_="swatch", style=f"background:{power_colours(self.state.map)[power]}")


def button(action: list[object], /, *children: str | None, **attributes: str | None) -> Markup:
    """A click on it sends `action` to `Session.act`."""
    return tag("button", *children, type="button", data_do=json.dumps(action), **attributes)


def flag(is_set: object) -> str | None:
    """The value of an attribute such as `disabled`, which is there or is not."""
    return "true" if is_set else None


def joined(*parts: str | None) -> Markup:
    return Markup(tag("p", *parts)[len("<p>") : -len("</p>")])
