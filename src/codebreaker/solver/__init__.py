"""What to play: partitions, symmetry, strategies and exact search."""
