"""Muon (Jordan et al. 2024) in float32: PyTorch's own uses bfloat16, which is 25 times slower on most CPUs."""

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.04
QUINTIC = 3.4445, -4.7750, 2.0315


class Muon:
    def __init__(self, matrices: list[torch.nn.Parameter]) -> None:
        self.matrices = matrices
        self.momenta = [torch.zeros_like(matrix) for matrix in matrices]

    def step(self, rate: float) -> None:
        for matrix, momentum in zip(self.matrices, self.momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            update = _orthogonalised(matrix.grad.lerp(momentum, MOMENTUM))
            # The step is scaled to the size of AdamW's, so that both take one rate.
            matrix.data.mul_(1 - rate * WEIGHT_DECAY).sub_(update, alpha=0.2 * rate * max(matrix.shape) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """Five steps of Newton and Schulz."""
    first, third, fifth = QUINTIC
    result: Tensor = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = result @ result.T
        result = torch.addmm(result, third * gram + fifth * gram @ gram, result, beta=first)
    return result
