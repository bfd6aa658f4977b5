import numpy as np


def test_products_are_exact_at_any_size(node):
    """Two rows share a double, so the largest sums are those that could spill from one into the other."""
    chance = np.random.default_rng(0)
    steps = np.concatenate([chance.integers(-127, 128, (19, 300)), np.full((2, 300), 127), np.full((2, 300), -127)])
    vectors = [chance.integers(-1024, 1025, 290), np.full(290, 31 * 1024), np.full(290, -909), np.full(290, 911)]
    found = node(
        """
        const steps = Object.assign(Int8Array.from(input.steps.flat()), { shape: [input.steps.length, 300] });
        const matrix = new (await load("hybrid/models/matrix.js")).Matrix(steps, 10, 290);
        return input.vectors.map((vector) => {
          const totals = new Int32Array(matrix.rows).fill(1);
          matrix.addProduct(Float64Array.from(vector), totals);
          return [...totals].slice(0, input.steps.length);
        });
        """,
        {"steps": steps.tolist(), "vectors": [vector.tolist() for vector in vectors]},
    )
    assert found == [(steps[:, 10:] @ vector + 1).tolist() for vector in vectors]
