"""Maps: the public `Map`, its lookup tables, and the files that it is read from."""
