"""The picture of which decision waited on which. Start reading at graph.py, which assembles it."""
