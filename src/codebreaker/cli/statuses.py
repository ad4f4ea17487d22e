"""What the commands exit with."""

BAD_INPUT = 2
FAILED = 3
INTERRUPTED = 130
CLOSED_PIPE = 141
