"""Adapts to one passage: the habits of its typist, and its register.

Someone who wrote ඇ as `e` in the last word will do so again, and a passage with ඔහු is likelier to hold එය than එයා.
"""

import numpy as np

from liyanna.conversion.hybrid.kernels import inner
from liyanna.conversion.hybrid.ranking.lattice import Lattice, Layout
from liyanna.conversion.hybrid.ranking.shortlist import softmax

_FLOOR = 1e-6


@inner
def adapt(layout: Layout, lattice: Lattice, ratios: np.ndarray, trust: float) -> tuple[np.ndarray, np.ndarray]:
    """How much likelier each edge is, as a log ratio, given what the passage's other words say of a hidden class.

    `ratios[edge, class]` compares the edge's probability in that class with its probability overall.
    Also returns, for each edge, the probability of class 0.
    """
    classes, starts = ratios.shape[1], lattice.position_start
    gains, first_class = np.empty(len(ratios)), np.empty(len(ratios))
    evidence, others, belief = np.empty((len(layout.word), classes)), np.empty(classes), np.empty(classes)
    for passage in range(len(layout.wanted)):
        begin, end = layout.passage_start[passage], layout.passage_start[passage + 1]
        overall = np.zeros(classes)
        for position in range(begin, end):
            for kind in range(classes):
                likelihood = _FLOOR
                for edge in range(starts[position], starts[position + 1]):
                    likelihood += lattice.share[edge] * ratios[edge, kind]
                evidence[position, kind] = trust * np.log(likelihood)
                overall[kind] += evidence[position, kind]
        for position in range(begin, end):
            for kind in range(classes):
                others[kind] = overall[kind] - evidence[position, kind]
            softmax(others, belief, 0, classes)
            for edge in range(starts[position], starts[position + 1]):
                expected = _FLOOR
                for kind in range(classes):
                    expected += belief[kind] * ratios[edge, kind]
                gains[edge], first_class[edge] = np.log(expected), belief[0]
    return gains, first_class
