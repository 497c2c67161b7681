"""The compiled judge. Where `_judge` has a module of the same name, read that first: it defines the rules.

Kernels do not check indexes, recurse or allocate memory. They avoid `:=`, whose type numba gets wrong.
Python calls only the functions in `entries`. `workspace` describes the data that all kernels share.
"""
