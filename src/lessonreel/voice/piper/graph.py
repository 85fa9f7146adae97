"""A Piper model, rewritten to report its timing and take its noise from outside."""

from typing import Any

import onnxruntime

from lessonreel.voice.piper.files import VoiceFiles
from lessonreel.voice.prepared import load_prepared

NOISE = "noise"  # an added input: normal samples, used round and round
LONGEST = "longest"  # another: the most frames that each phoneme id may last
SETTINGS = "piper_settings"  # the metadata entry that holds the voice's .onnx.json
_RECIPE = 3  # raise this when `_rewritten` changes


def load_graph(files: VoiceFiles) -> onnxruntime.InferenceSession:
    """Loads the model so that it gives both the sound and the frames that each phoneme id lasts."""
    damaged = f"'{files.identity}' is damaged, or is not a Piper voice"
    return load_prepared(
        files.identity, _RECIPE, lambda: _rewritten(*files.read()), damaged=damaged
    )


def _rewritten(source: bytes, settings: bytes) -> bytes:
    import onnx

    from lessonreel.voice.piper.decoder import decode_as_an_image

    model = onnx.load_from_string(source)
    graph = model.graph
    (durations,) = (node.output[0] for node in graph.node if node.op_type == "Ceil")
    del graph.output[1:]
    graph.output.append(onnx.ValueInfoProto(name=durations))
    for name in (NOISE, LONGEST):
        graph.input.append(onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, [None]))
    nodes = [step for node in graph.node for step in _replacement(node)]
    del graph.node[:]
    graph.node.extend(nodes)
    decode_as_an_image(graph)
    model.metadata_props.add(key=SETTINGS, value=settings.decode("utf-8-sig"))
    return bytes(model.SerializeToString())


def _replacement(node: Any) -> list[Any]:
    from onnx.helper import make_node

    if node.op_type not in ("Ceil", "RandomNormalLike"):
        return [node]
    (like,), (out,) = node.input, node.output
    if node.op_type == "Ceil":
        return [
            make_node("Min", [like, LONGEST], [f"{out}/held"]),
            make_node("Ceil", [f"{out}/held"], [out]),
        ]
    # noise[arange(like.size) % noise.size].reshape(like.shape)
    return [
        make_node("Constant", [], [f"{out}/0"], value_int=0),
        make_node("Constant", [], [f"{out}/1"], value_int=1),
        make_node("Size", [like], [f"{out}/wanted"]),
        make_node("Size", [NOISE], [f"{out}/given"]),
        make_node("Range", [f"{out}/0", f"{out}/wanted", f"{out}/1"], [f"{out}/count"]),
        make_node("Mod", [f"{out}/count", f"{out}/given"], [f"{out}/places"]),
        make_node("Gather", [NOISE, f"{out}/places"], [f"{out}/flat"]),
        make_node("Shape", [like], [f"{out}/shape"]),
        make_node("Reshape", [f"{out}/flat", f"{out}/shape"], [out]),
    ]
