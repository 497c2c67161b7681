"""The compiled judge. Each module is the twin of the one of its name in `judge`, which defines the rules.

Kernels check no index, never recurse, allocate nothing, and use no `:=`, which numba mistypes.
Only `entries` is called from Python.
"""
