"""The stand-ins for what boards lack, and the seeded generator."""

import math

import pytest
from pytest import approx

from logreg_pure._support import compat
from logreg_pure._support.random import Random


@pytest.mark.parametrize("x", [0, 1e-300, 1e-17, 3e-16, 1e-9, 0.3, 1])
def test_log1p_for_boards(x):
    assert compat._log1p(x) == approx(math.log1p(x), rel=1e-15, abs=0)


def test_generator_gives_the_value_that_the_cpp_standard_requires_of_minstd_rand():
    generator = Random(0)
    assert [generator.below(2**31) for _ in range(10_000)][-1] == 399268537
