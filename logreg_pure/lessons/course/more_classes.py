"""More than two classes. Try adding a fourth centre."""

from math import log

from ... import metrics
from ..._support.random import Random
from ..._support.text import say
from ...model import LogisticRegression
from ...plot import decision_boundary

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..._support.types import Findings, Show

CENTRES = [("apple", 7.0, 7.0), ("lemon", 5.8, 7.8), ("plum", 5.5, 5.8)]  # in cm; invented


def run(show: "Show") -> "Findings":
    random = Random(1)
    X, y = [], []
    for fruit, width, height in CENTRES * 20:
        X.append([size + (random.below(150) - random.below(150)) / 100 for size in (width, height)])
        y.append(fruit)
    model = LogisticRegression().fit(X, y, ["width in cm (invented)", "height in cm"])

    fruit_size = [6.3, 7.0]
    z, p = model.decision_function([fruit_size])[0], model.predict_proba([fruit_size])[0]
    say(
        "With several classes, each has its own weights and so its own score z. Softmax makes",
        "probabilities of them: take exp of each score, and divide by the total. The loss is",
        "still minus the log of the true class's probability, and is now called categorical",
        f"cross-entropy. Among {len(y)} invented fruit, for one of 6.3 by 7.0 cm:",
    )
    for label, score, share in zip(model.classes_, z, p):
        print(f"{label:6} z = {score:5.2f}   p = {share:.3f}   loss if true = {-log(share):.3f}")
    print()
    show("regions", decision_boundary(model, X, y))

    cost, guessing = metrics.log_loss(y, model.predict_proba(X)), log(len(CENTRES))
    say(
        "Each class owns the region where its score is highest, so the borders are straight.",
        f"The mean loss on these fruit is {cost:.3f}, against {guessing:.3f} for an even guess.",
    )
    return {"scores": z, "probabilities": p, "cost": cost, "guessing": guessing}
