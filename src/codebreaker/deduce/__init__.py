"""What can be known: remaining codes, proven facts, conflicts. Standard library only."""
