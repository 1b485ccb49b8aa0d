"""The shapes of all the forms, and how well a stroke fits each character."""

from functools import cache
from typing import NamedTuple

import numpy as np

from handheld.graffiti import hands, paths, shapes, strokes
from handheld.graffiti.shapes import Costs, Shapes
from handheld.graffiti.views import Views

UNLIKE_COST = 0.006
CANDIDATES = 4  # The characters that fit best roughly, which are then compared with care.
TEMPLATES_EACH = 10  # For each candidate.
VIEWS_EACH = 2  # For each of those templates.


class Templates(NamedTuple):
    spans: dict[str, slice]  # Where each character's templates lie.
    shapes: Shapes
    costs: Costs  # What each template adds to the cost of its fit.


class Fit(NamedTuple):
    distance: float
    char: str


@cache
def templates(digits: bool) -> Templates:
    spans: dict[str, slice] = {}
    forms: list[list[complex]] = []
    costs: list[float] = []
    for char, own in (strokes.DIGITS if digits else strokes.LETTERS).items():
        usual = [[complex(*point) for point in form] for form in own]
        usual += map(_points_of, (hands.DIGITS if digits else hands.LETTERS)[char])
        unlike = [_points_of(sketch) for sketch in hands.UNLIKE_GRAFFITI.get(char, ())]
        spans[char] = slice(len(forms), len(forms) + len(usual) + len(unlike))
        forms += usual + unlike
        costs += [0] * len(usual) + [UNLIKE_COST] * len(unlike)
    return Templates(
        spans, shapes.shapes_of(paths.rounded(paths.stacked(forms))), np.array(costs, np.float32)
    )


def best_fits(views: Views, digits: bool) -> list[Fit]:
    """The characters that some view of the stroke is nearest to, the nearest first."""
    known, seen = templates(digits), shapes.shapes_of(views.paths)
    extra = known.costs[:, None] + views.costs.astype(np.float32)
    rough = shapes.rough_costs(known.shapes, seen) + extra
    least = rough.min(axis=1).tolist()
    chars = sorted(known.spans, key=lambda char: min(least[known.spans[char]]))[:CANDIDATES]
    nearest = [sorted(range(len(least))[known.spans[char]], key=least.__getitem__) for char in chars]
    # A character with too few templates repeats some, so that all have as many.
    template = np.array([(indices * TEMPLATES_EACH)[:TEMPLATES_EACH] for indices in nearest]).ravel()
    view = rough[template].argsort(axis=1)[:, :VIEWS_EACH].ravel()
    template = template.repeat(VIEWS_EACH)
    costs = shapes.warped_costs(seen[view], known.shapes[template]) + extra[template, view]
    distances = np.sqrt(costs.reshape(CANDIDATES, -1).min(axis=1).clip(0))
    return sorted(map(Fit, distances.tolist(), chars))


def _points_of(sketch: str) -> list[complex]:
    return [complex(*map(float, point.split(","))) for point in sketch.split()]
