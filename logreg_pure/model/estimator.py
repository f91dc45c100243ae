"""The class that users call."""

from .._support.checks import check_probability, check_rows
from .._support.compat import warn
from ..logistic import scores, sigmoid
from ..softmax import softmax
from .options import check_options
from .records import Fit, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from os import PathLike
    from typing import Any

    from .._support.types import Callback, Grid, Label, Labels, Rows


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
    coef_: "Grid"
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
        self.l2, self.solver, self.standardize = l2, solver, standardize
        self.fit_intercept, self.threshold = fit_intercept, threshold
        self.alpha, self.max_iter = alpha, max_iter
        self._options()

    def _options(self) -> Options:
        return check_options(Options(**self.options()))

    def _fit(self) -> Fit:
        self._require_fit()
        return Fit(**{name[:-1]: value for name, value in self.__dict__.items() if name[-1] == "_"})

    def _adopt(self, fit: Fit) -> "LogisticRegression":
        for name, value in fit.__dict__.items():
            setattr(self, name + "_", value)
        return self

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
        from .training import plain_examples, train

        fit = train(plain_examples(X, y, feature_names), self._options(), callback)
        if fit.notes:
            warn(" ".join(fit.notes), depth=1)
        return self._adopt(fit)

    def decision_function(self, X: "Rows") -> "list[Any]":
        """For each row: the score of the second of two classes, or a list of every class's."""
        self._require_fit()
        X = check_rows(X, len(self.coef_[0]))
        if len(self.classes_) == 2:
            return scores(X, self.coef_[0], self.intercept_[0])
        columns = [scores(X, w, b) for w, b in zip(self.coef_, self.intercept_)]
        return [list(z) for z in zip(*columns)]

    def predict_proba(self, X: "Rows") -> "Grid":
        """For each row, the probability of each class in `classes_`."""
        all_scores = self.decision_function(X)
        if len(self.classes_) == 2:
            return [[sigmoid(-z), sigmoid(z)] for z in all_scores]
        return [softmax(z) for z in all_scores]

    def predict(self, X: "Rows") -> "list[Label]":
        """For each row, its label."""
        return self.choose(self.predict_proba(X))

    def choose(self, probabilities: "Grid") -> "list[Label]":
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
        from .notes import check_names
        from .summary import summarize

        fit = self._fit()
        if feature_names is not None:
            fit = fit.but(feature_names=check_names(feature_names, len(fit.feature_names)))
        return summarize(fit, self._options())

    def save(self, path: "str | PathLike[str]") -> None:
        """Write the model as JSON. If that fails, a file already there stays whole."""
        from .storage import save

        save(self._fit(), self._options(), str(path))

    @classmethod
    def load(cls, path: "str | PathLike[str]") -> "LogisticRegression":
        """Read a model that `save` wrote."""
        from .storage import load

        fit, options = load(str(path))
        return cls(**options.__dict__)._adopt(fit)

    def to_python(self) -> str:
        """The source of a module that needs only math: `predict(row)`, `predict_proba(row)`."""
        from .export import export

        return export(self._fit(), self.threshold)

    def _require_fit(self) -> None:
        if not hasattr(self, "coef_"):
            raise ValueError("the model is not fitted yet: call fit(X, y) first")
