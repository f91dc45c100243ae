"""The gradient checker."""

import pytest
from helpers import SIX_X, SIX_Y, problem
from pytest import approx

import logreg_pure as lp


@pytest.mark.parametrize("seed", range(20))
def test_a_right_gradient_passes_in_any_units(seed):
    X, y = problem(seed)
    scale = 10.0 ** (seed - 10)
    X = [[a * scale, b, c] for a, b, c in X]
    assert lp.check_gradient(lp.cost, lp.gradient, X, y, [1 / scale, -2, 0], 0.5)


def test_a_wrong_component_is_named_with_its_error():
    def wrong(X, y, w, b):
        dw, db = lp.gradient(X, y, w, b)
        return [dw[0], dw[1] + 0.01], db

    check = lp.check_gradient(lp.cost, wrong, SIX_X, SIX_Y, [1, 1], -3)
    assert not check and check.wrong == {"dw[1]": approx(0.01)} and "differ by +0.01" in str(check)
    with pytest.raises(ValueError, match=r"must return \(dw, db\)"):
        lp.check_gradient(lp.cost, lambda *a: wrong(*a)[::-1], SIX_X, SIX_Y, [1, 1], -3)


def test_it_says_what_it_has_and_has_not_shown():
    def total(*arguments):
        return 6 * lp.cost(*arguments)

    def total_gradient(*arguments):
        return [6 * part for part in lp.gradient(*arguments)]

    for cost, gradient, words in [
        (lp.cost, lp.gradient, "they agree, and your cost is the mean log loss"),
        (total, total_gradient, "both are wrong: is a 1/m missing?"),
        (total, lp.gradient, "Look at the cost"),
        (lp.cost, total_gradient, "look at the gradient"),
    ]:
        assert words in " ".join(
            str(lp.check_gradient(cost, gradient, SIX_X, SIX_Y, [1, 1], -4)).split()
        )
