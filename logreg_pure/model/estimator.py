"""The class that users call. A board loads what a method needs only when it is called."""

from .._support.checks import check_lengths, check_number, check_probability, check_table, is_named
from .._support.compat import keep_heap_tidy, warn
from .options import DEFAULTS, check_names, check_options
from .prediction import guess, plain_scores, probabilities
from .records import Fit, Options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from .._support.types import AnyRows, Callback, Grid, Label, Labels, Path
    from .evaluation import Evaluation
    from .inference import Test
    from .records import Source


class LogisticRegression:
    """Logistic regression for 2 to 30 classes. The defaults give the maximum-likelihood fit.

    l2             the penalty on |w|²; None is no penalty unless the data are separated
    solver         "newton", or for two classes the core's "gd" or "sgd"
    standardize    whether the penalty and the descents see standardised columns
    fit_intercept  whether there is an intercept
    threshold      the probability from which the second of two classes is predicted
    alpha          the rate for "gd" and "sgd"; None picks a safe one from the data
    max_iter       None is 100 for "newton", 10,000 for "gd" and 1,000 epochs for "sgd"
    features       the terms to use, such as ["sex", "age", "sex:age", "age^2"]
    ignore         columns to leave out
    categorical    columns of numbers that are categories
    baseline       the level against which a category's others are set, such as {"race": 3}
    degree         take every product of the numeric columns, up to this degree
    fill           fill missing cells, instead of leaving their rows out
    positive       the class to set against all the others
    class_weight   "balanced", or a weight for each label

    >>> model = LogisticRegression().fit([[1], [2], [3], [4]], ["no", "yes", "no", "yes"])
    >>> model.predict([[0], [5]])
    ['no', 'yes']
    """

    classes_: "list[Label]"
    class_counts_: "list[float]"
    feature_names_: "list[str]"
    coef_: "Grid"
    intercept_: "list[float]"
    std_err_: "list[list[float | None]]"
    log_likelihood_: "float | None"
    log_loss_: "float | None"
    deviance_: "float | None"
    null_deviance_: "float | None"
    aic_: "float | None"
    n_iter_: int
    converged_: bool
    separated_: bool
    penalized_: "list[int]"
    redundant_: "list[int]"
    notes_: "list[str]"
    source_: "Source | None"
    _covariance: "list[list[float | None]] | None"

    def __init__(
        self,
        l2: "float | None" = None,
        solver: str = "newton",
        standardize: bool = True,
        fit_intercept: bool = True,
        threshold: float = 0.5,
        alpha: "float | None" = None,
        max_iter: "int | None" = None,
        *,
        features: "Iterable[str] | None" = None,
        ignore: "Iterable[str]" = (),
        categorical: "Iterable[str]" = (),
        baseline: "dict[str, Any] | None" = None,
        degree: int = 1,
        fill: bool = False,
        positive: "Label" = None,
        class_weight: "str | dict[Label, float] | None" = None,
    ) -> None:
        self.l2, self.solver, self.standardize = l2, solver, standardize
        self.fit_intercept, self.threshold = fit_intercept, threshold
        self.alpha, self.max_iter, self.class_weight = alpha, max_iter, class_weight
        self.features, self.ignore, self.categorical = features, ignore, categorical
        self.baseline, self.degree, self.fill, self.positive = baseline, degree, fill, positive
        for name, value in self._options().__dict__.items():
            setattr(self, name, value)

    def __repr__(self) -> str:
        """The call that makes it, less the options that are at their defaults."""
        options = [(name, getattr(self, name), usual) for name, usual in DEFAULTS.__dict__.items()]
        given = [f"{name}={value!r}" for name, value, usual in options if value != usual]
        return f"LogisticRegression({', '.join(given)})"

    def fit(
        self,
        X: "AnyRows",
        y: "Labels | str",
        feature_names: "Iterable[str] | None" = None,
        callback: "Callback | None" = None,
        *,
        sample_weight: "Any" = None,
        trials: "Any" = None,
    ) -> "LogisticRegression":
        """Learn from rows X with labels y, or with the column of that name.

        Each row counts `sample_weight` times. With `trials`, y is a count of successes.
        `callback(step, cost)` hears of progress. A failure changes nothing.
        """
        keep_heap_tidy()
        from .examples import gather
        from .training import train

        options = self._options()
        fit = train(gather(X, y, feature_names, sample_weight, trials, options), options, callback)
        if fit.notes:
            warn(" ".join(fit.notes), depth=1)
        return self._adopt(fit)

    def partial_fit(
        self, X: "AnyRows", y: "Labels | str", memory: "float | None" = None
    ) -> "LogisticRegression":
        """Go on learning, from one row or many. With `memory`, about that many last rows count."""
        from .examples import more_examples
        from .online import update

        fit = self._fit()
        if memory is not None:
            check_number(memory, "memory", at_least=1)
        columns, classes, counts = more_examples(fit, X, y)
        return self._adopt(update(fit, columns, classes, counts, self.fit_intercept, memory))

    def decision_function(self, X: "AnyRows") -> "list[Any]":
        """For each row: the score of the second of two classes, or a list of every class's."""
        return list(self._scores(X))

    def predict_proba(self, X: "AnyRows") -> "Grid":
        """For each row, the probability of each class in `classes_`."""
        return list(probabilities(self._scores(X), len(self.classes_)))

    def predict(self, X: "AnyRows") -> "list[Label]":
        """For each row, its label. A named row that the model cannot read gets None."""
        return list(self._labels(self._scores(X)))

    def score(self, X: "AnyRows", y: "Labels | str") -> float:
        """The share of rows that are predicted correctly."""
        X = check_table(X)
        if is_named(X) or self._fitted().source_:
            result = self.evaluate(X, y)
            if result.unseen:
                warn(f"Not scored, for want of a prediction or a known label: {result.unseen}", 1)
            return result.accuracy
        from .._support.labels import check_labels, check_pair

        labels, predicted = check_labels(y), self._labels(self._scores(X))
        check_lengths(labels, X, "X")
        check_pair(labels[:1], self.classes_[:1])  # that both are text, or both numbers
        return sum(1 for truth, label in zip(labels, predicted) if truth == label) / len(X)

    def evaluate(
        self, X: "AnyRows", y: "Labels | str", *, sample_weight: "Any" = None, trials: "Any" = None
    ) -> "Evaluation":
        """The confusion table, the accuracy and more, on these rows. Print it for a report."""
        from .applying import evaluate

        threshold = self._options().threshold
        return evaluate(self._fit(), threshold, check_table(X), y, sample_weight, trials)

    @property
    def covariance_(self) -> "list[list[float | None]] | None":
        """Of the weights, in the order of `std_err_`, flattened. Made when first asked for."""
        from .inference import covariance

        self._covariance = self._covariance or covariance(self._fit())
        return self._covariance

    def conf_int(self, level: float = 0.95) -> "list[tuple[float, float] | None]":
        """Wald's (low, high) for each weight, in the order of `std_err_`, flattened."""
        from .inference import conf_int

        return conf_int(self._fit(), level)

    def wald_test(self, *names: str) -> "Test":
        """(statistic, df, p): whether the weights of these columns or terms could all be 0."""
        from .inference import terms_named, wald_test

        fit = self._fit()
        return wald_test(fit, [j for name in names for j in terms_named(fit, name)])

    def summary(self, feature_names: "Iterable[str] | None" = None) -> str:
        """The table of coefficients, their uncertainty and the quality of the fit."""
        from .summary import summarize

        fit = self._fit()
        if feature_names is not None:
            n = len(fit.feature_names)
            fit = fit.but(feature_names=check_names(feature_names, "feature_names", n))
        return summarize(fit, self._options())

    def save(self, path: "Path") -> None:
        """Write the model as JSON. If that fails, a file already there stays whole."""
        from .storage import save

        save(self._fit(), self._options(), path)

    @classmethod
    def load(cls, path: "Path") -> "LogisticRegression":
        """Read a model that `save` wrote."""
        from .storage import load

        fit, options = load(path)
        return cls(**options.__dict__)._adopt(fit)

    def to_python(self) -> str:
        """The source of a module that needs only math: `predict(row)`, `predict_proba(row)`."""
        from .export import export

        return export(self._fit(), self._options().threshold)

    def _scores(self, X: "AnyRows") -> "Iterable[Any]":
        X = check_table(X)
        if self._fitted().source_ or is_named(X):
            from .applying import named_scores

            return named_scores(self._fit(), X)
        return plain_scores(X, self.coef_, self.intercept_)

    def _labels(self, scores: "Iterable[Any]") -> "Iterable[Label]":
        classes, threshold = self.classes_, check_probability(self.threshold, "threshold")
        return (p and classes[guess(p, threshold)] for p in probabilities(scores, len(classes)))

    # The parts below the estimator get records, and give records back.

    def _options(self) -> Options:
        return check_options(Options(**{name: getattr(self, name) for name in DEFAULTS.__dict__}))

    def _fit(self) -> Fit:
        fields = self._fitted().__dict__.items()
        return Fit(**{name[:-1]: value for name, value in fields if name[-1] == "_"})

    def _adopt(self, fit: Fit) -> "LogisticRegression":
        for name, value in fit.__dict__.items():
            setattr(self, name + "_", value)
        self._covariance = None
        return self

    def _fitted(self) -> "LogisticRegression":
        if not hasattr(self, "coef_"):
            raise ValueError("the model is not fitted yet: call fit(X, y) first")
        return self


def compare(smaller: LogisticRegression, larger: LogisticRegression) -> "Test":
    """(statistic, df, p): the likelihood-ratio test of a model against one that contains it."""
    from .inference import likelihood_ratio_test

    return likelihood_ratio_test(smaller._fit(), larger._fit())
