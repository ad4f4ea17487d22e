"""The pages, and the calls that they make."""
