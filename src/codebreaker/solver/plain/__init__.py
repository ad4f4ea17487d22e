"""The plain solver: `best` on the standard library alone, for where Numba is slow or absent.

Start with `search`, which is the whole idea. The other files serve it:

codes       The codes that fit, and the parts into which a guess splits them.
floors      Every guess, in order of the least that it could take.
budget      The count of work that stops a search.
estimate    A good guess, when there are too many codes to search.
table       The small games' hardest cases, searched beforehand.
solver      Which of these answers a question.
"""

from codebreaker.solver.plain.solver import PlainSolver

__all__ = ["PlainSolver"]
