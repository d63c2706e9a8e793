"""Matrix products that stay on the calling thread.

NumPy's OpenBLAS shares a large product among all cores, whose threads then spin while they wait
for each other. On a busy machine that is many times slower, and it starves Home Assistant.
The number of threads belongs to the whole process, so the products are kept small instead.
"""

import numpy as np
from numpy.typing import NDArray

_MOST_MULTIPLICATIONS = 450_000  # OpenBLAS starts threads from 460,800 on.


def product[T: np.floating](left: NDArray[T], right: NDArray[T]) -> NDArray[T]:
    """Return `left @ right`, of matrices or stacks of them. Only `right` may lack the stack."""
    rows, (inner, columns) = left.shape[-2], right.shape[-2:]
    parts = -(-rows // max(1, _MOST_MULTIPLICATIONS // max(1, inner * columns)))
    result = np.empty((*left.shape[:-1], columns), np.result_type(left, right))
    for part in range(parts):
        some = slice(rows * part // parts, rows * (part + 1) // parts)
        np.matmul(left[..., some, :], right, out=result[..., some, :])
    return result
