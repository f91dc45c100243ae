"""Vector arithmetic."""

import pytest

from logreg_pure import Vector


def test_vector_arithmetic():
    u, v = Vector([1, 2]), Vector((3, 5))
    assert [list(r) for r in (u + v, u - v, 2 * u, u * 2, u / 2, -u)] == [
        [4, 7], [-2, -3], [2, 4], [2, 4], [0.5, 1], [-1, -2]
    ]  # fmt: skip
    assert u @ v == u.dot([3, 5]) == [3, 5] @ u == 13
    assert {u: 1}[Vector([1.0, 2.0])] == 1 and u != v and 2 in u and u[-1] == 2


def test_vector_refuses_what_makes_no_sense():
    u = Vector([1, 2])
    for operation in (u.__add__, u.__sub__, u.dot):
        with pytest.raises(ValueError, match="2 and 3"):
            operation([1, 2, 3])
    with pytest.raises(TypeError):
        u * u
    with pytest.raises(TypeError):
        u[0] = 5


def test_a_list_on_the_left_adds_and_does_not_append():
    w = [1, 2]
    w += Vector([10, 20])
    w -= Vector([1, 1])
    assert w == Vector([10, 21]) and [1, 2] - Vector([3, 5]) == Vector([-2, -3])
