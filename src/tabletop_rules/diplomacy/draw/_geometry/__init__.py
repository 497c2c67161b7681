"""Where things stand on a map: its shapes or its layout as a graph, and room for curves and names."""
