"""LogisticRegression: the maximum-likelihood fit, with nothing to tune.

estimator    the class that users call; options checks its arguments
training     from examples to a fit, both of which are described in records
scaling      columns on a safe scale, and the way back
basis        columns that earlier ones explain
optimum      runs newton.py, under the penalty that the data need
separation   the proof that no finite optimum exists, and its cure
descents     the solvers "gd" and "sgd"
notes, summary, storage, export   what becomes of a fit
"""

from .estimator import LogisticRegression

__all__ = ["LogisticRegression"]
