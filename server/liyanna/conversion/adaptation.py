"""Adapts to one passage: the habits of its typist, and its register.

Someone who wrote ඇ as `e` in the last word will do so again, and a passage with ඔහු is likelier to hold එය than එයා.
"""

import numpy as np
from numba import njit

from liyanna.conversion.lattice import Lattice


@njit(cache=True, nogil=True)
def adapt(lattice: Lattice, log_ratios: np.ndarray, trust: float) -> tuple[np.ndarray, np.ndarray]:
    """How much likelier each edge is, as a log ratio, given what the passage's other words say of a hidden class.

    `log_ratios[edge, class]` compares the edge's probability in that class with its probability overall.
    Words are not independent evidence, so theirs is scaled by `trust`.
    Also returns, for each edge, the probability of class 0.
    """
    classes = log_ratios.shape[1]
    ratios = np.exp(log_ratios)
    gains, first_class = np.empty((2, len(ratios)), np.float32)
    belief = np.empty(classes)
    for passage in range(len(lattice.passage_start) - 1):
        begin, end = lattice.passage_start[passage], lattice.passage_start[passage + 1]
        evidence = np.empty((end - begin, classes))
        overall = np.zeros(classes)
        for position in range(begin, end):
            for kind in range(classes):
                likelihood = 1e-6
                for edge in range(lattice.position_start[position], lattice.position_start[position + 1]):
                    likelihood += lattice.share[edge] * ratios[edge, kind]
                evidence[position - begin, kind] = trust * np.log(likelihood)
                overall[kind] += evidence[position - begin, kind]
        top = overall.max()
        for position in range(begin, end):
            for kind in range(classes):
                belief[kind] = np.exp(overall[kind] - top - evidence[position - begin, kind])
            total = belief.sum()
            for edge in range(lattice.position_start[position], lattice.position_start[position + 1]):
                expected = 1e-6
                for kind in range(classes):
                    expected += belief[kind] / total * ratios[edge, kind]
                gains[edge], first_class[edge] = np.log(expected), belief[0] / total
    return gains, first_class
