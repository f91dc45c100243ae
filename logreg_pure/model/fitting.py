"""What is fitted: maximum likelihood if it exists, and otherwise a penalty where one is needed."""

from .._support.compat import dot, times
from .design import Design, norm
from .linalg import combine, gram
from .newton import Newton
from .separation import A_CLASS, SOME_ROWS, cleaned, separates, unsettled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._support.types import Callback, Matrix

SEPARATED = (
    "the data are separated: a boundary sets some or all rows apart without a mistake, so "
    "larger weights always fit better and l2=0 has no answer. Leave l2 out, or make it positive"
)


class Fit:
    """A fit by Newton's method. Terms are numbered as in the design: 0 is the intercept."""

    def __init__(
        self, design: Design, y: "list[int]", max_iter: int, callback: "Callback | None"
    ) -> None:
        self.design, self.y, self.max_iter, self.callback = design, y, max_iter, callback
        self.classes = max(y) + 1
        self.everything = set(range(len(design.columns)))
        self.penalized: set[int] = set()  # an intercept here moves with them, but bears no penalty
        self.axes: Matrix = []  # with only some rows set apart: the directions that are penalised
        self.apart: set[int] = set()  # those rows
        self.ridge = self.separated = False

    def run(self, l2: "float | None", standardize: bool) -> None:
        if l2:
            self.ridge, self.penalized = True, self.everything
        while not self._solve(l2 or 1.0, standardize or self.separated):
            if l2 == 0:
                raise ValueError(SEPARATED)
            self.separated = True

    def _solve(self, l2: float, standardize: bool) -> bool:
        """Fit under the present penalty. If weights run away, widen it and return False."""
        design = self.design
        # A ridge on every column can tell redundant ones apart, so it keeps them.
        self.terms = [
            j for j in sorted(self.everything) if j in design.estimable or (self.ridge and j)
        ]
        self.recipes = [design.recipes[j] for j in self.terms]
        scales = [0.0] * len(design.columns)
        for j in self.penalized - {0}:
            scales[j] = (design.spread(j) if standardize else 1.0) / design.reaches[j]
        loads = [times(recipe, scales) for recipe in self.recipes]
        if not self.ridge:
            loads = [[dot(axis, load) for axis in self.axes] for load in loads]
        penalty = gram(loads, [l2] * len(loads[0]))
        self.newton = Newton([design.columns[j] for j in self.terms], self.y, self.classes, penalty)
        return self._iterate(self.newton)

    def _iterate(self, newton: Newton) -> bool:
        """Take Newton's steps, watching each for separation unless a ridge rules that out."""
        runaway = None
        for step in newton.steps(self.max_iter):
            if self.callback:
                self.callback(newton.iterations - 1, newton.cost / len(self.y))
            if self.ridge:
                continue
            theta, direction = newton.split(newton.theta), newton.split(cleaned(step))
            verdict, rows = separates(direction, theta, newton.columns, self.y)
            if A_CLASS in (verdict, separates(theta, theta, newton.columns, self.y)[0]):
                self.ridge, self.penalized = True, self.everything
                return False
            terms = self._moved_by(direction) if verdict else set()
            if terms and (terms - self.penalized or rows - self.apart):
                if verdict == SOME_ROWS:
                    runaway = terms, rows
                    break
                runaway = runaway or (terms, rows)
        # Weights that only certain rows hold back may have an optimum that floats cannot find.
        if not runaway or newton.converged:
            return True
        self.penalized |= runaway[0]
        self.apart |= runaway[1]
        self.axes = unsettled(self.design, sorted(self.penalized - {0}), self.apart)
        return False

    def _moved_by(self, direction: "Matrix") -> "set[int]":
        """The user's terms that a direction changes."""
        moved: set[int] = set()
        for weights in direction:
            scaled = cleaned(combine(weights, self.recipes))
            scaled = cleaned([self.design.in_units(scaled)[0]] + scaled[1:])[:1] + scaled[1:]
            moved.update(j for j, change in enumerate(scaled) if change)
        return moved

    def weights(self) -> "Matrix":
        """[b, w₁, w₂, ...] in the user's units, for each class against the first."""
        blocks = self.newton.split(self.newton.theta)
        return [self.design.in_units(combine(block, self.recipes)) for block in blocks]

    def std_err(self, converged: bool) -> "list[list[float | None]]":
        """Each weight is r · theta for some r, and so has the variance rᵀ H⁻¹ r."""
        newton = self.newton
        table: list[list[float | None]] = [[None] * len(self.everything) for _ in newton.z]
        for j, r in enumerate(zip(*[self.design.in_units(recipe) for recipe in self.recipes])):
            if converged and j in self.terms and j not in self.penalized:
                size = max(map(abs, r))  # taken out, so that squaring cannot overflow
                for k, errors in enumerate(table):
                    padded = [r[i] / size if c == k else 0.0 for c, i in newton.places]
                    errors[j] = size * norm(newton.factor.forward(padded))
        return table
