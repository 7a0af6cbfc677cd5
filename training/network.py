"""One small network that finds every kind of object, and a pitch's carpet and lines."""

import torch
from torch import Tensor, nn
from torch.nn import functional

STRIDE = 8
"""Pixels to a cell of the outputs."""

CHANNELS = 5
"""For a kind: logit, offset x, offset y, log width, log height. For the field: the logits of
a line in each quarter of the cell, then that of carpet."""

UNIT_PIXELS = 32.0
"""The width or height whose logarithm is zero."""


class Layer(nn.Module):
    """Convolution, normalisation and ReLU. The kernel is kept as a matrix, as Muon needs it."""

    def __init__(self, inputs: int, outputs: int, size: int = 3, stride: int = 1) -> None:
        super().__init__()
        self.size, self.stride = size, stride
        fan_in = size * size * inputs
        self.kernel = nn.Parameter(torch.randn(outputs, fan_in) / fan_in**0.5)
        self.norm = nn.BatchNorm2d(outputs, momentum=0.03)

    def forward(self, features: Tensor) -> Tensor:
        kernel = self.kernel.view(self.norm.num_features, self.size, self.size, -1).permute(0, 3, 1, 2)
        padding = (self.size - self.stride + 1) // 2
        summed = functional.conv2d(features, kernel, None, self.stride, padding)
        return functional.relu(self.norm(summed), inplace=True)


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.layer = Layer(channels, channels)

    def forward(self, features: Tensor) -> Tensor:
        change: Tensor = self.layer(features)
        return features + change


class Network(nn.Module):
    """Takes BGR pixels from 0 to 255, with sides that are multiples of 32.

    The convolutions are dense: on a CPU, OpenCV runs them several times faster for each
    multiplication than depthwise ones.
    """

    def __init__(self, kinds: list[str]) -> None:
        super().__init__()
        self.kinds = kinds
        self.fine = nn.Sequential(Layer(3, 16, 4, 4), Layer(16, 16), Layer(16, 32, 4, 2), Residual(32))
        self.middle = nn.Sequential(Layer(32, 64, stride=2), Residual(64), Residual(64))
        self.coarse = nn.Sequential(Layer(64, 96, stride=2), Residual(96), Residual(96), Residual(96), Layer(96, 64, 1))
        self.middle_again = nn.Sequential(Layer(64, 64), Layer(64, 32, 1))
        self.fine_again = Layer(32, 48)
        self.heads = nn.ModuleDict({name: _head(48) for name in [*kinds, "field"]})

    def features(self, pixels: Tensor) -> Tensor:
        fine = self.fine(pixels * (1 / 64) - 1.75)
        middle = self.middle(fine)
        middle = self.middle_again(middle + _doubled(self.coarse(middle)))
        features: Tensor = self.fine_again(fine + _doubled(middle))
        return features

    def forward(self, pixels: Tensor) -> list[Tensor]:
        """One output for each kind, and last the field's."""
        features = self.features(pixels)
        return [head(features) for head in self.heads.values()]


def _head(inputs: int) -> nn.Conv2d:
    head = nn.Conv2d(inputs, CHANNELS, 1)
    assert head.bias is not None
    with torch.no_grad():
        head.weight *= 0.1
        head.bias.zero_()
        head.bias[0] = -4.0  # nearly every cell is empty
    return head


def _doubled(features: Tensor) -> Tensor:
    doubled: Tensor = functional.interpolate(features, scale_factor=2.0)
    return doubled
