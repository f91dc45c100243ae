"""LogisticRegression: the maximum-likelihood fit, with nothing to tune.

estimator    the class that users call
training     from X and y to its attributes
fitting      what is fitted: which columns, under which penalty
design       the columns, made safe for arithmetic
likelihood   the loss and its derivatives, for two classes and for more
newton       Newton's method, on the Cholesky solver in linalg
separation   the proof that no finite optimum exists
descents     the solvers "gd" and "sgd"
notes, summary, storage, export   what becomes of a fit
"""

from .estimator import LogisticRegression

__all__ = ["LogisticRegression"]
