"""Cases and games as files. Internal: its public names are in `diplomacy` and `testing`."""
