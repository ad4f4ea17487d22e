"""Everything that needs NumPy or Numba: the compiled kernels, and in `drivers` what calls them.

To see how a guess is found, read `partition`, `measures`, `shortlist` and `search`, in that order.
A proof that takes minutes runs them from `drivers/prover`.

The game:

code        A legal code's index in alphabetical order: at 4x6r, AAAA is 0 and AABA is 6.
pegs        A code spelled out, with one hexadecimal digit for each peg: ABCA is 0x0120.
place       The index of one of those digits, from the right.
remaining   The codes that fit the clues so far. A kernel takes them as `codes`, in order.
possible    Of a guess: it is one of the remaining codes, so it could win.
common      Exact + misplaced: the pegs that two codes have in common, wherever they stand.
part        The remaining codes that would all give a guess the same clue.
separator   A possible guess that leaves every code in a part of its own.
palette     A code's colors and how often each occurs, in no order. AABC and CABA have one palette.
group       All the guesses of one palette. A *block* is up to 64 of them.
debut       A color's first appearance in a code, from the left. In BBAC, B debuts before A.
twins       Colors that can be swapped in every remaining code, leaving the same set of codes.
shape       What sets of codes share if they differ only by renamed colors and reordered places.

Comparing guesses:

total       The guesses that a strategy needs, summed over the remaining codes.
floor       A number that a total cannot be under.
bound       The total to beat. A search does not find out by how much a guess misses it.
measure     A score for a guess, from the sizes of its parts alone. Lower is better.
rank        What breaks a tie: possible guesses go first, and then the alphabet decides.
key         A measure and a rank in one integer, so that the lowest key is the best guess.
bar         The key to beat. A guess *clears* the bar if its key is lower.
width       How many guesses a restricted search tries for each part.
turns       How many more guesses a search may use on any one code.

The machinery:

kernel      A compiled function that Python can call. A *step* is compiled into its callers.
space       The tables of one rule set, which never change.
workspace   One thread's working memory. `free` is the end of its stack that nothing is using.
work        A count of the effort spent, which unlike time is the same on every machine.
budget      The work after which the kernels give up.
"""
