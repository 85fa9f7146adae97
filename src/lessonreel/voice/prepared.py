"""ONNX models, rewritten once and kept already optimised, which makes them far quicker to load."""

import os
import platform
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np
import onnxruntime
from platformdirs import user_cache_path

from lessonreel.base.findings import Problem
from lessonreel.store.atomic import replacing
from lessonreel.store.keys import digest

# Sentences are spoken side by side. The second thread is for an edit that changes only one.
_THREADS = 2


def load_prepared(
    name: str, recipe: object, rewritten: Callable[[], bytes], *, damaged: str
) -> onnxruntime.InferenceSession:
    """`recipe` changes whenever `rewritten` would. `damaged` is the message if it is no model."""
    made_by = digest(recipe, onnxruntime.__version__, platform.machine(), _instructions())
    folder = Path(os.environ.get("LESSONREEL_MODELS") or user_cache_path("lessonreel") / "models")
    path = folder / f"{name}.{made_by[:8]}.onnx"
    # ONNX Runtime's errors share no base. Missing or damaged, the cure is to make it again.
    with suppress(Exception):
        return _session(str(path))
    try:
        model = rewritten()
        with suppress(Exception):  # a cache that cannot be written costs only time
            with replacing(path) as partial:
                _session(model, optimise_into=partial)
            return _session(str(path))
        return _session(model)
    except Problem:
        raise
    except Exception as error:
        raise Problem(damaged) from error


def _instructions() -> list[str]:
    """An optimised model is laid out for the width of the processor's vectors."""
    return sorted(np.show_config("dicts")["SIMD Extensions"].get("found", []))


def _session(model: str | bytes, optimise_into: Path | None = None) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = _THREADS, 1
    # A thread that spins while it waits would take a core from the drawing.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_mem_pattern = False  # A pattern serves only sentences of the very same length.
    options.log_severity_level = 4
    levels = onnxruntime.GraphOptimizationLevel
    options.graph_optimization_level = levels.ORT_DISABLE_ALL
    if optimise_into:
        options.graph_optimization_level = levels.ORT_ENABLE_ALL
        options.optimized_model_filepath = str(optimise_into)
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
