"""Checks on class labels, for the model and the metrics."""

from math import isfinite

from .checks import check_lengths, check_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Label, Labels

MAX_CLASSES = 30


def check_labels(y: "Labels", name: str = "y") -> "list[Label]":
    """y as a list of Python's own strings, or of its booleans and whole numbers."""
    labels = check_list(y, name)
    if not labels:
        raise ValueError(f"{name} has no labels")
    plain = set(map(type, labels)) <= {int, float, bool, str}
    if not plain:  # perhaps NumPy's scalars
        labels = [label.tolist() if hasattr(label, "tolist") else label for label in labels]
        labels = [float(label) if isinstance(label, float) else label for label in labels]
    first = labels[0]
    if not plain or any(fault_of(label, first, name) for label in set(labels)):
        for i, label in enumerate(labels):
            fault = fault_of(label, first, name)
            if fault:
                raise ValueError(f"{name}[{i}] is {label!r}, which is {fault}")
    return labels


def fault_of(label: "Label", first: "Label", name: str) -> "str | None":
    kind = type(label)
    if label is None or (kind is str and not label.strip()):
        return "a missing label"
    if kind is float and not (isfinite(label) and label == int(label)):
        return "a fraction: this target looks continuous" if label == label else "missing"
    if kind not in (int, str, float, bool):
        return "not a number, a boolean or a string"
    if (kind is str) != (type(first) is str):
        return f"unlike {name}[0], {first!r}: do not mix text and numbers"
    return None


def class_indices(labels: "list[Label]", classes: "list[Label]") -> "list[int]":
    """Each label's place among the classes."""
    for label in set(labels) - set(classes):
        raise ValueError(f"the label {label!r} is not among the classes {classes}")
    return [classes.index(label) for label in labels]


def find_classes(labels: "list[Label]") -> "list[Label]":
    """The distinct labels, sorted."""
    classes = set(labels)
    if len(classes) > MAX_CLASSES:
        raise ValueError(
            f"y has {len(classes)} distinct values, past the limit of {MAX_CLASSES} classes: "
            "is this target continuous?"
        )
    return sorted(classes, key=lambda label: (isinstance(label, str), label))


def check_pair(y: "Labels", predicted: "Labels") -> "tuple[list[Label], list[Label]]":
    y, predicted = check_labels(y), check_labels(predicted, "predicted")
    check_lengths(y, predicted, "predicted")
    if isinstance(y[0], str) != isinstance(predicted[0], str):
        raise ValueError(f"y has labels like {y[0]!r}, but predicted has {predicted[0]!r}")
    return y, predicted
