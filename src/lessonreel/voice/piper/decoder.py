"""Rewrites a Piper model's decoder, which does four fifths of its work, to run sooner.

Its convolutions are one-dimensional. ONNX Runtime has quicker code for images, so the sound is
treated as an image that is one row high. The samples change only by float rounding.
"""

from typing import Any

from onnx.helper import make_node

_PREFIX = "/dec/"
_CONVOLUTIONS = ("Conv", "ConvTranspose")
_FOR_ANY_SHAPE = ("Add", "Constant", "Div", "LeakyRelu", "Tanh")


def decode_as_an_image(graph: Any) -> None:
    """Leaves alone a decoder that is built otherwise, as one for several speakers is."""
    nodes = [node for node in graph.node if node.name.startswith(_PREFIX)]
    weights = {tensor.name: tensor for tensor in graph.initializer}
    if not _is_as_usual(nodes, weights):
        return
    for node in nodes:
        if node.op_type in _CONVOLUTIONS:
            weights[node.input[1]].dims.insert(2, 1)
            for attribute in node.attribute:
                _add_height(attribute)
    first, last = nodes[0], nodes[-1]
    axis, image, sound = (f"{_PREFIX}{name}" for name in ("axis", "image", "sound"))
    # ONNX Runtime sorts the nodes itself, so these can stand at the end.
    graph.node.extend(
        [
            make_node("Constant", [], [axis], value_ints=[2]),
            make_node("Unsqueeze", [first.input[0], axis], [image]),
            make_node("Squeeze", [sound, axis], [last.output[0]]),
        ]
    )
    first.input[0], last.output[0] = image, sound


def _is_as_usual(nodes: list[Any], weights: dict[str, Any]) -> bool:
    """It must have one input, end on its sound, and have a kernel of its own in each layer."""
    made = {*weights, *(name for node in nodes for name in node.output)}
    taken = [name for node in nodes for name in node.input if name not in made]
    kernels = [node.input[1] for node in nodes if node.op_type in _CONVOLUTIONS]
    return (
        bool(nodes)
        and taken == nodes[0].input[:1]
        and nodes[-1].op_type == "Tanh"
        and all(node.op_type in _CONVOLUTIONS + _FOR_ANY_SHAPE for node in nodes)
        and len(weights.keys() & kernels) == len(kernels)
    )


def _add_height(attribute: Any) -> None:
    if attribute.name == "pads":
        before, after = attribute.ints
        attribute.ints[:] = 0, before, 0, after
    elif attribute.name in ("dilations", "kernel_shape", "strides"):
        attribute.ints.insert(0, 1)
    elif attribute.name == "output_padding":
        attribute.ints.insert(0, 0)
