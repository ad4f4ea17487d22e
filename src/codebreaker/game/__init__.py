"""What is true: rules, clues, puzzles, games, links and rounds. Standard library only."""
