"""The recogniser facebook/wav2vec2-base-960h, run on numpy so that it needs no PyTorch."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from lessonreel.base.findings import Problem
from lessonreel.media.pcm import Samples
from lessonreel.voice.hub import fetch

MODEL = "facebook/wav2vec2-base-960h"
RATE = 16_000
HOP = 320  # samples a frame
FIELD = 400  # samples that a frame hears
# The model's outputs in order: "_" is nothing new, and " " the end of a word.
ALPHABET = "____ ETAONIHSRDLUMWCFGYPBVK'XJQZ"

_STRIDES = (5, 2, 2, 2, 2, 2, 2)
_LAYERS, _HEADS, _POSITION_GROUPS = 12, 12, 16


class Recogniser:
    def __init__(self) -> None:
        try:
            from safetensors.numpy import load_file
        except ImportError as error:
            raise Problem(
                "recordings need an extra: run pip install '.[recordings]' in lessonreel's folder"
            ) from error
        weights = load_file(fetch(MODEL, "model.safetensors", what="the speech recogniser"))
        self._weights: dict[str, Samples] = {
            name.removeprefix("wav2vec2."): weight for name, weight in weights.items()
        }

    def scores(self, samples: Samples) -> Samples:
        """The log-probability of each of `ALPHABET` in each frame, for a few seconds of sound."""
        x = self._features(_standardised(samples, axis=0, floor=1e-7)[:, None])
        x = self._linear("feature_projection.projection", self._norm("feature_projection", x))
        x = self._norm("encoder", x + self._positions(x))
        for number in range(_LAYERS):
            layer = f"encoder.layers.{number}"
            x = self._norm(layer, x + self._attention(f"{layer}.attention", x))
            wide = _gelu(self._linear(f"{layer}.feed_forward.intermediate_dense", x))
            x = x + self._linear(f"{layer}.feed_forward.output_dense", wide)
            x = self._norm(layer, x, "final_layer_norm")
        logits = self._linear("lm_head", x)
        return np.asarray(logits - np.logaddexp.reduce(logits, axis=1, keepdims=True))

    def _features(self, x: Samples) -> Samples:
        for number, stride in enumerate(_STRIDES):
            layer = f"feature_extractor.conv_layers.{number}"
            x = _convolved(x, self._weights[f"{layer}.conv.weight"], stride)
            x = _gelu(x if number else self._norm(layer, x, axis=0))
        return x

    def _positions(self, x: Samples) -> Samples:
        gain, direction, bias = (
            self._weights[f"encoder.pos_conv_embed.conv.{name}"]
            for name in ("weight_g", "weight_v", "bias")
        )
        kernel = direction * (gain / np.sqrt(np.square(direction).sum(axis=(0, 1))))
        half = kernel.shape[-1] // 2
        padded = np.pad(x, ((half, half - 1), (0, 0)))
        groups = np.split(padded, _POSITION_GROUPS, 1), np.split(kernel, _POSITION_GROUPS)
        return _gelu(np.hstack(list(map(_convolved, *groups))) + bias)

    def _attention(self, layer: str, x: Samples) -> Samples:
        query, key, value = (
            self._linear(f"{layer}.{name}_proj", x).reshape(len(x), _HEADS, -1).swapaxes(0, 1)
            for name in "qkv"
        )
        affinity = (query * query.shape[-1] ** -0.5) @ key.swapaxes(1, 2)
        shares = np.exp(affinity - affinity.max(axis=2, keepdims=True))
        mixed = shares @ value / shares.sum(axis=2, keepdims=True)
        return self._linear(f"{layer}.out_proj", mixed.swapaxes(0, 1).reshape(x.shape))

    def _linear(self, layer: str, x: Samples) -> Samples:
        return x @ self._weights[f"{layer}.weight"].T + self._weights[f"{layer}.bias"]

    def _norm(self, layer: str, x: Samples, name: str = "layer_norm", axis: int = 1) -> Samples:
        weight, bias = (self._weights[f"{layer}.{name}.{part}"] for part in ("weight", "bias"))
        return _standardised(x, axis) * weight + bias


def _standardised(x: Samples, axis: int, floor: float = 1e-5) -> Samples:
    spread = np.sqrt(x.var(axis, keepdims=True) + floor)
    return np.asarray((x - x.mean(axis, keepdims=True)) / spread)


def _convolved(x: Samples, kernel: Samples, stride: int = 1) -> Samples:
    """`x` is (time, channel), and `kernel` is (output channel, channel, time)."""
    windows = sliding_window_view(x, kernel.shape[-1], axis=0)[::stride].swapaxes(1, 2)
    return windows.reshape(len(windows), -1) @ kernel.swapaxes(1, 2).reshape(len(kernel), -1).T


def _gelu(x: Samples) -> Samples:
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x))))
