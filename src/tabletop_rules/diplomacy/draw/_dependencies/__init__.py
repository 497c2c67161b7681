"""The picture of which decision waited on which. `graph` puts it together."""
