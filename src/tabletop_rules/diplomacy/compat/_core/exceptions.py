"""The package's exceptions. Each is also a `RulesError`."""

from tabletop_rules._common.errors import RulesError


class DiplomacyException(RulesError):
    """The base of the exceptions that a game raises."""

    @property
    def message(self) -> str:
        return str(self)


class MapPowerException(DiplomacyException):
    """The map has no such power."""


class GamePhaseException(DiplomacyException):
    """A phase that does not exist, or a message for a phase other than the present one."""


def no_network(name: str) -> str:
    return (
        f"tabletop_rules.diplomacy.compat has no `{name}`: it leaves out the network server and client"
        " of the `diplomacy` package. Keep that package for network play."
    )
