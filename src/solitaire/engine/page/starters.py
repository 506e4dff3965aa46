"""Deals for a very first game, which can't wait for the solver to be fetched.

A test proves each one winnable, in the default game under its usual rules.
"""

STARTERS = (
    1098, 1195, 1294, 1391, 1490, 1588, 1685, 1783, 1881, 1980, 2079, 2177,
    2278, 2375, 2472, 2570, 2667, 2764, 2861, 2958, 3055, 3152, 3249, 3346,
)  # fmt: skip
