"""A Piper model, rewritten once to report its timing and take its noise from outside.

The result is kept already optimised, which makes it several times quicker to load.
"""

import os
import platform
from contextlib import suppress
from pathlib import Path
from typing import Any

import onnxruntime
from platformdirs import user_cache_path

from lessonreel.base.findings import Problem
from lessonreel.store.atomic import replacing
from lessonreel.store.keys import digest
from lessonreel.voice.piper.files import VoiceFiles

NOISE = "noise"  # an added input: normal samples, used round and round
LONGEST = "longest"  # another: the most frames that each phoneme id may last
SETTINGS = "piper_settings"  # the metadata entry that holds the voice's .onnx.json
_RECIPE = 2  # raise this when `_rewritten` changes


def load_graph(files: VoiceFiles) -> onnxruntime.InferenceSession:
    """Loads the model so that it gives both the sound and the frames that each phoneme id lasts."""
    made_by = digest(_RECIPE, onnxruntime.__version__, platform.machine())
    folder = Path(os.environ.get("LESSONREEL_MODELS") or user_cache_path("lessonreel") / "models")
    path = folder / f"{files.identity}.{made_by[:8]}.onnx"
    # ONNX Runtime's errors share no base. Missing or damaged, the cure is to make it again.
    with suppress(Exception):
        return _session(str(path))
    source, settings = files.read()
    try:
        model = _rewritten(source, settings.decode("utf-8-sig"))
        with suppress(Exception):  # a cache that cannot be written costs only time
            with replacing(path) as partial:
                _session(model, optimise_into=partial)
            return _session(str(path))
        return _session(model)
    except Exception as error:
        raise Problem(f"'{files.identity}' is damaged, or is not a Piper voice") from error


def _session(model: str | bytes, optimise_into: Path | None = None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 4
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_DISABLE_ALL
    if optimise_into:
        # The level above this one would tie the file to one kind of processor.
        options.graph_optimization_level = levels.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(optimise_into)
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


def _rewritten(source: bytes, settings: str) -> bytes:
    import onnx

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
    model.metadata_props.add(key=SETTINGS, value=settings)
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
