"""Checks the coach's lines as a proof: its words by the reader, its logic by brute force."""

from codebreaker.deduce.knowledge import Knowledge
from tests.coach.reader import Reader
from tests.deduce.brute import holds


def check_step(brute, line, known):
    """It may use only what is known, and its rows and premises must leave no other way."""
    assert set(line.premises) <= Knowledge(brute.rules, known).facts, line
    assert Knowledge(brute.rules, line.premises).facts.isdisjoint(line.facts), line
    codes = brute.fitting(line.rows)
    for premise in line.premises:
        codes = codes[holds(codes, premise)]
    assert all(holds(codes, fact).all() for fact in line.facts) if line.facts else not len(codes)


def check_lines(brute, variant, lines, told=()):
    """The facts that stand at the end, given those `told` before."""
    # What is known at each depth. Inside a supposition, the first fact is the one supposed.
    scopes, first_case, has_clashed = [list(told)], None, False
    for line in lines:
        Reader(brute.rules, variant, brute.rows, line).check()
        assert has_clashed == line.text.startswith(("That cannot be", "That case fails")), line
        if line.text.startswith("Now take the other case"):
            first_case = scopes.pop()
            assert line.facts == (first_case[0].opposite,)
        if has_clashed:
            assert line.facts == (scopes.pop()[0].opposite,)
        elif "uppose" in line.text:
            scopes.append([])
        elif line.text.startswith("Both cases agree"):
            for case in (first_case, scopes.pop()):
                assert set(line.facts) <= Knowledge(brute.rules, scopes[0] + case).facts
        else:
            check_step(brute, line, [fact for scope in scopes for fact in scope])
        scopes[-1] += line.facts
        has_clashed = not line.facts
        assert line.supposed == tuple(scope[0] for scope in scopes[1:])
    (facts,) = scopes
    return facts
