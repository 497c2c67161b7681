"""The compiled judge. A module with a namesake in `judge` is its twin, and that one defines the rules.

Kernels check no index, never recurse, allocate nothing, and use no `:=`, which numba mistypes.
Only `entries` is called from Python.
"""
