"""Kokoro's model, rewritten to report its timing."""

import json
import threading

import onnxruntime

from lessonreel.voice.kokoro.files import ModelFiles
from lessonreel.voice.prepared import load_prepared

VOCABULARY = "vocabulary"  # the metadata entry that holds each phoneme's token, as JSON
_DURATIONS = "/encoder/Clip_output_0"
_RECIPE = 2  # raise this when `_rewritten` changes

_loading = threading.Lock()
_graphs: dict[str, onnxruntime.InferenceSession] = {}


def load_graph(files: ModelFiles) -> onnxruntime.InferenceSession:
    """Loads the model once for all voices. It gives the sound, and the frames of each token."""
    with _loading:
        if files.identity not in _graphs:
            _graphs[files.identity] = load_prepared(
                "kokoro",
                (_RECIPE, files.identity),
                lambda: _rewritten(files),
                damaged="model.onnx or tokenizer.json is damaged, or is not Kokoro's",
            )
        return _graphs[files.identity]


def _rewritten(files: ModelFiles) -> bytes:
    import onnx

    vocabulary = json.loads(files.vocabulary.read())["model"]["vocab"]
    model = onnx.load_from_string(files.graph.read())
    model.graph.output.append(onnx.ValueInfoProto(name=_DURATIONS))
    model.metadata_props.add(key=VOCABULARY, value=json.dumps(vocabulary))
    return bytes(model.SerializeToString())
