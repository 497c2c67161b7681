"""The readable judge, which defines the rules. Internal: its public names are in `diplomacy`."""
