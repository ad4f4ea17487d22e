"""How a person could prove a fact: as values, which `coach/` words and grades.

The rows and the rules set `limits`, each on how many of some facts can be true. A `step` uses one
limit. Where no step is left, an `argument` supposes something and takes steps from there.
"""
