"""Solving a range of numbered deals, to learn the share that can be won.

`local` and `cluster` each turn deals into rows. `tally` counts them, and says which deals are
left. `sheet` keeps them in a CSV file, whose `cells` a spreadsheet may have rewritten.
"""
