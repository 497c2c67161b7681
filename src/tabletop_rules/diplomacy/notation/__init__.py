"""Reading and writing orders and sheets. Internal: its public names are in `diplomacy`."""
