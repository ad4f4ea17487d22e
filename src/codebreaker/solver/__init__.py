"""What to play: the choice of guess, books and strategies.

Importing a module of this folder loads the standard library only. NumPy and Numba are in `kernels`,
which is loaded when the first search needs it.
"""
