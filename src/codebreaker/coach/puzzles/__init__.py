"""Logic puzzles: rows that exactly one code fits, to be solved without a guess."""
