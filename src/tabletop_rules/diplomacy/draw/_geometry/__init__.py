"""Where things are drawn on a map: province shapes or a graph layout, arrows' curves, and labels."""
