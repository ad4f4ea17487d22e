"""The pegs' colors outside the page: in a terminal and in a notebook."""

PEG_COLORS = {
    "A": ("#000000", "#E69F00"),
    "B": ("#FFFFFF", "#0072B2"),
    "C": ("#000000", "#D55E00"),
    "D": ("#000000", "#F0E442"),
    "E": ("#000000", "#009E73"),
    "F": ("#000000", "#CC79A7"),
    "G": ("#FFFFFF", "#2B2B2B"),
    "H": ("#000000", "#56B4E9"),
    "I": ("#000000", "#FFF6DC"),
    "J": ("#FFFFFF", "#2F5233"),
}
"""The color of a peg's sign, and of the peg. The sign is always shown, so color only helps."""
