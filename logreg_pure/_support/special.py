"""The chi-square tail, and what follows from it. Many boards lack `erfc` and `lgamma`."""

from math import exp, log, pi, sqrt

from .compat import EPSILON


def log_gamma(x: float) -> float:
    """log Γ(x), for x > 0: Stirling's series, after Γ(x) = Γ(x + 1) / x has brought x up to 15."""
    shift = 0.0
    while x < 15:
        shift, x = shift + log(x), x + 1
    r = 1 / (x * x)
    series = (1 / 12 - r * (1 / 360 - r * (1 / 1260 - r / 1680))) / x
    return (x - 0.5) * log(x) - x + log(2 * pi) / 2 + series - shift


def chi_square_tail(statistic: float, df: int) -> float:
    """The chance that a chi-square on df degrees of freedom is above this value.

    That is the incomplete gamma function Q(df / 2, statistic / 2). Near 1 it comes from a series
    for 1 - Q. Far out it comes from a continued fraction, which keeps its relative accuracy.

    >>> round(chi_square_tail(1.96**2, df=1), 3)
    0.05
    """
    a, x = df / 2, statistic / 2
    if x <= 0:
        return 1.0
    scale = exp(a * log(x) - x - log_gamma(a))
    if x < a + 1:
        term = total = 1 / a
        while term > EPSILON * total:
            a += 1
            term *= x / a
            total += term
        return 1 - scale * total
    fraction = 0.0
    for k in range(80 + int(10 * sqrt(a)), 0, -1):  # deep enough for every digit
        fraction = k * (k - a) / (x + 2 * k + 1 - a - fraction)
    return scale / (x + 1 - a - fraction)


def normal_width(level: float) -> float:
    """The z for which this share of a normal distribution lies within ±z, found by bisection."""
    low, high = 0.0, 10.0
    for _ in range(56):
        z = (low + high) / 2
        low, high = (z, high) if chi_square_tail(z * z, 1) > 1 - level else (low, z)
    return z
