"""What is fitted: maximum likelihood if it exists, and otherwise a penalty where one is needed."""

from .design import Design, norm
from .linalg import combine, gram
from .newton import Newton
from .separation import A_CLASS, SOME_ROWS, cleaned, separates

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .._types import Callback, Matrix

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
        self.separated = False

    def run(self, l2: "float | None", standardize: bool) -> None:
        if l2:
            self.penalized = self.everything
        runaway = self._solve(l2 or 0.0, standardize)
        while runaway:
            if l2 == 0:
                raise ValueError(SEPARATED)
            self.separated = True
            self.penalized |= runaway
            runaway = self._solve(1.0, standardize=True)

    def _solve(self, l2: float, standardize: bool) -> "set[int]":
        """Fit under the present penalty. Stop if other terms run away, and return those."""
        design = self.design
        ridge = self.penalized == self.everything  # which can tell redundant columns apart
        self.terms = [j for j in sorted(self.everything) if j in design.estimable or (ridge and j)]
        self.recipes = [design.recipes[j] for j in self.terms]
        strengths = [0.0] * len(design.columns)
        for j in self.penalized - {0}:
            scale = (design.spread(j) if standardize else 1.0) / design.reaches[j]
            strengths[j] = l2 * scale * scale
        columns = [design.columns[j] for j in self.terms]
        newton = self.newton = Newton(columns, self.y, self.classes, gram(self.recipes, strengths))
        return self._iterate(newton)

    def _iterate(self, newton: Newton) -> "set[int]":
        """Take Newton's steps, watching each for separation while some term is unpenalised."""
        suspects: set[int] = set()
        for step in newton.steps(self.max_iter):
            if self.callback:
                self.callback(newton.iterations - 1, newton.cost / len(self.y))
            if self.penalized == self.everything:
                continue
            theta, direction = newton.split(newton.theta), newton.split(cleaned(step))
            verdict = separates(direction, theta, newton.columns, self.y)
            if A_CLASS in (verdict, separates(theta, theta, newton.columns, self.y)):
                return self.everything
            moved = self._moved_by(direction) - self.penalized if verdict else set()
            if moved and verdict == SOME_ROWS:
                return moved
            suspects = suspects or moved
        # Weights that only certain rows hold back may have an optimum that floats cannot find.
        return set() if newton.converged else suspects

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
