import pytest

from tests.released import library
from tests.released.recording import breaks, recorded

RESULTS, SIGNATURES, SECRETS = recorded("results"), recorded("signatures"), recorded("secrets")
# The package makes these and a program only reads them, so they may gain fields.
RETURNED = ("Suggestion", "Review", "Move")


@pytest.mark.parametrize("expression", RESULTS)
def test_an_expression_comes_to_what_it_did(expression):
    assert breaks(RESULTS[expression], library.result(expression)) == []


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_signature_gains_only_optional_parameters_at_its_end(name):
    released, today = SIGNATURES[name], library.parameters(name)
    assert today[: len(released)] == released
    required = [added for added, _, default in today[len(released) :] if default is None]
    assert name in RETURNED or required == []


@pytest.mark.parametrize("game", SECRETS)
def test_a_seed_hides_the_secret_that_it_did(game):
    assert library.secrets(*game.split()) == SECRETS[game]
