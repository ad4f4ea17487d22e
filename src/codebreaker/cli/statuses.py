"""What the commands exit with."""

ANSWER_IS_NO = 1
BAD_INPUT = 2
FAILED = 3
INTERRUPTED = 130
CLOSED_PIPE = 141
