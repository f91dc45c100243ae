"""Thresholds. Try asking for a precision of 0.99, and see what it costs in recall."""

from ... import metrics
from ..._support.random import Random
from ..._support.text import say
from ...model import LogisticRegression
from ...plot import precision_recall

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show


def run(show: "Show") -> "Findings":
    random = Random(2)  # Invented mail: spam tends to have more links and more capitals.
    y = [int(i % 5 < 2) for i in range(400)]
    X = [
        [random.below(6) + spam * random.below(6), random.below(30) + spam * random.below(30)]
        for spam in y
    ]
    X_train, X_test, y_train, y_test = metrics.train_test_split(X, y, 0.5)
    model = LogisticRegression().fit(X_train, y_train)
    probabilities = [p for _, p in model.predict_proba(X_test)]
    say(
        "A spam filter, trained on 200 invented messages and judged on 200 others, gives each",
        "a probability. The threshold turns that into a decision. Precision is the share of",
        "blocked mail that is spam; recall is the share of spam that is blocked.",
    )

    found: Findings = {}
    figure = precision_recall(y_test, probabilities)
    for threshold in 0.5, 0.8:
        model.threshold = threshold
        blocked = model.predict(X_test)
        tp, fp, fn, tn = found[threshold] = metrics.confusion(y_test, blocked)
        precision, recall = metrics.precision(y_test, blocked), metrics.recall(y_test, blocked)
        print(f"At {threshold}:  spam {tp:3d} blocked, {fn:3d} passed    precision {precision:.2f}")
        print(f"         good {fp:3d} blocked, {tn:3d} passed    recall    {recall:.2f}\n")
        figure.points([recall], [precision], f"threshold {threshold}")
    show("precision-recall", figure)

    found["lowest"] = metrics.threshold_for_precision(y_test, probabilities, 0.95)
    say(
        "The higher threshold blocks less good mail, and lets more spam through. Which mistake",
        "is worse is for you to say, not the model. On these messages, the lowest threshold",
        f"with a precision of 0.95 is {found['lowest']:.2f}.",
    )
    return found
