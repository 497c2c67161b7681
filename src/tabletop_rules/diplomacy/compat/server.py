"""The network server is left out, and importing it says so."""

from tabletop_rules.diplomacy.compat._core.exceptions import no_network

raise ImportError(no_network("server"))
