"""LogisticRegression: the maximum-likelihood fit, with nothing to tune.

estimator    the class that users call; options checks its arguments

On the way to a fit, through the records that records.py describes:

examples     X and y as columns of numbers; named does that for named rows
training     from examples to a fit
scaling      columns on a safe scale, and the way back
basis        columns that earlier ones explain
optimum      tries penalties until one suits the data; solving runs newton.py under each
ridge        that penalty
shortcuts    for wide fits: runs that avoid Hessians, through wide and lbfgs
separation   the proof that no finite optimum exists, and its cure
descents     the solvers "gd" and "sgd"
uncertainty  the standard errors, and the curvature from which online goes on learning

What becomes of a fit:

prediction   scores, probabilities and labels; scoring and applying do that for named rows
evaluation   how well those did
inference    intervals and tests
notes, summary, export, storage (with schema and migration)

Above the estimator: validation and predict_csv.
"""

from .estimator import LogisticRegression, compare

__all__ = ["LogisticRegression", "compare"]
