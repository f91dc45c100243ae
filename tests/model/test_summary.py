"""The table of results."""

import math

from helpers import (
    TABLE_X,
    TABLE_Y,
    fit,
    weights,
)
from pytest import approx


def test_summary_of_a_two_by_two_table():
    model = fit(TABLE_X, TABLE_Y)
    slope, error = math.log(8 / 4 * 7 / 3), math.sqrt(1 / 3 + 1 / 7 + 1 / 8 + 1 / 4)
    assert weights(model) == approx([math.log(3 / 7), slope], rel=1e-12)
    assert model.std_err_[0] == approx([math.sqrt(1 / 3 + 1 / 7), error], rel=1e-7)
    summary = model.summary(["treated"])
    printed = next(line for line in summary.splitlines() if line.startswith("treated")).split()
    interval = [math.exp(slope + side * 1.96 * error) for side in (0, -1, 1)]
    z = slope / error
    wanted = [slope, error, z, math.erfc(z / math.sqrt(2)), *interval]
    assert list(map(float, printed[1:])) == approx(wanted, rel=2e-3)
    fitted = sum(k * math.log(k / n) for k, n in [(3, 10), (7, 10), (8, 12), (4, 12)])
    assert f"Rows: 22   Log-likelihood: {fitted:.3f}   AIC: {4 - 2 * fitted:.3f}" in summary
    assert f"R^2: {1 - fitted / (22 * math.log(0.5)):.4f}" in summary
    assert repr(summary) == summary
