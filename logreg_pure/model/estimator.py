"""The class that users call."""

from .._support.checks import check_count, check_number, check_probability, check_rate, check_rows
from .._support.compat import CompactHeap, warn
from ..logistic import scores, sigmoid
from .likelihood import softmax

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike
    from typing import Any

    from .._support.types import Callback, Label, Labels, Matrix, Rows


class LogisticRegression:
    """Logistic regression for 2 to 30 classes. The defaults give the maximum-likelihood fit.

    l2             the penalty on |w|²; None is no penalty unless the data are separated
    solver         "newton", or for two classes the core's "gd" or "sgd"
    standardize    whether the penalty and the descents see standardised columns
    fit_intercept  whether there is an intercept
    threshold      the probability from which the second of two classes is predicted
    alpha          the rate for "gd" and "sgd"; None picks a safe one from the data
    max_iter       None is 100 for "newton", 10,000 for "gd" and 1,000 epochs for "sgd"

    >>> model = LogisticRegression().fit([[1], [2], [3], [4]], ["no", "yes", "no", "yes"])
    >>> model.predict([[0], [5]])
    ['no', 'yes']
    """

    classes_: "list[Label]"
    class_counts_: "list[int]"
    feature_names_: "list[str]"
    coef_: "Matrix"
    intercept_: "list[float]"
    std_err_: "list[list[float | None]]"  # for each class against the first; intercept first
    log_likelihood_: float
    n_iter_: int
    converged_: bool
    separated_: bool
    penalized_: "list[int]"  # columns of X
    redundant_: "list[int]"
    notes_: "list[str]"
    source_: "dict[str, Any] | None"  # how the columns of a CSV file became those of X

    def __init__(
        self,
        l2: "float | None" = None,
        solver: str = "newton",
        standardize: bool = True,
        fit_intercept: bool = True,
        threshold: float = 0.5,
        alpha: "float | None" = None,
        max_iter: "int | None" = None,
    ) -> None:
        if solver not in ("newton", "gd", "sgd"):
            raise ValueError(f'solver must be "newton", "gd" or "sgd", not {solver!r}')
        for name, flag in ("standardize", standardize), ("fit_intercept", fit_intercept):
            if flag not in (True, False):
                raise ValueError(f"{name} must be True or False, not {flag!r}")
        self.l2 = None if l2 is None else check_number(l2, "l2", at_least=0)
        self.solver = solver
        self.standardize = bool(standardize)
        self.fit_intercept = bool(fit_intercept)
        self.threshold = check_probability(threshold, "threshold")
        self.alpha = None if alpha is None else check_rate(alpha)
        self.max_iter = None if max_iter is None else check_count(max_iter, "max_iter", 1)

    def options(self) -> "dict[str, Any]":
        """The arguments that make an unfitted copy."""
        names = "l2", "solver", "standardize", "fit_intercept", "threshold", "alpha", "max_iter"
        return {name: getattr(self, name) for name in names}

    def fit(
        self,
        X: "Rows",
        y: "Labels",
        feature_names: "Iterable[str] | None" = None,
        callback: "Callback | None" = None,
    ) -> "LogisticRegression":
        """Learn from rows X with labels y. `callback(step, cost)` hears of progress."""
        from .training import train

        fitted = LogisticRegression(**self.options())  # so that a failure changes nothing here
        with CompactHeap():
            train(fitted, X, y, feature_names, callback)
        if fitted.notes_:
            warn(" ".join(fitted.notes_), depth=1)
        for name, value in fitted.__dict__.items():
            setattr(self, name, value)
        return self

    def decision_function(self, X: "Rows") -> "list[Any]":
        """For each row: the score of the second of two classes, or a list of every class's."""
        self._require_fit()
        X = check_rows(X, len(self.coef_[0]))
        if len(self.classes_) == 2:
            return scores(X, self.coef_[0], self.intercept_[0])
        columns = [scores(X, w, b) for w, b in zip(self.coef_, self.intercept_)]
        return [list(z) for z in zip(*columns)]

    def predict_proba(self, X: "Rows") -> "Matrix":
        """For each row, the probability of each class in `classes_`."""
        all_scores = self.decision_function(X)
        if len(self.classes_) == 2:
            return [[sigmoid(-z), sigmoid(z)] for z in all_scores]
        return [softmax(z) for z in all_scores]

    def predict(self, X: "Rows") -> "list[Label]":
        """For each row, its label."""
        return self.choose(self.predict_proba(X))

    def choose(self, probabilities: "Matrix") -> "list[Label]":
        """The labels that these probabilities call for: by `threshold`, or else the likeliest."""
        if len(self.classes_) > 2:
            return [self.classes_[p.index(max(p))] for p in probabilities]
        threshold = check_probability(self.threshold, "threshold")
        negative, positive = self.classes_
        return [positive if p >= threshold else negative for _, p in probabilities]

    def score(self, X: "Rows", y: "Labels") -> float:
        """The share of rows that are predicted correctly."""
        from ..metrics import accuracy

        return accuracy(y, self.predict(X))

    def columns(self) -> "list[dict[str, Any]]":
        """The name of each input column, and its levels if a CSV file made it a category."""
        self._require_fit()
        plain = [{"name": name, "levels": None} for name in self.feature_names_]
        return self.source_["columns"] if self.source_ else plain

    # A board loads what follows only if it is used.

    def summary(self, feature_names: "Iterable[str] | None" = None) -> str:
        """The table of coefficients, their uncertainty and the quality of the fit, to print."""
        from .summary import summarize

        self._require_fit()
        return summarize(self, feature_names)

    def save(self, path: "str | PathLike[str]") -> None:
        """Write the model as JSON. If that fails, a file already there stays whole."""
        from .storage import save

        self._require_fit()
        save(self, str(path))

    @classmethod
    def load(cls, path: "str | PathLike[str]") -> "LogisticRegression":
        """Read a model that `save` wrote."""
        from .storage import load

        return load(cls, str(path))

    def to_python(self) -> str:
        """The source of a module that needs only math: `predict(row)`, `predict_proba(row)`."""
        from .export import export

        return export(self)

    def _require_fit(self) -> None:
        if not hasattr(self, "coef_"):
            raise ValueError("the model is not fitted yet: call fit(X, y) first")
