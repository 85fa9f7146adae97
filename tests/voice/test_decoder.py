import numpy as np
import onnxruntime
import pytest
from onnx import TensorProto, helper, numpy_helper

from lessonreel.voice.piper.decoder import decode_as_an_image

RANDOM = np.random.default_rng(0)


def decoder(added):
    """A small model that is shaped like Piper's. `added` is its input or its first layer's."""
    kernels = {"pre": (16, 16, 5), "up": (16, 1, 8)}
    steps = [
        ("Conv", ["z", "pre"], {"pads": [4, 4], "dilations": [2], "kernel_shape": [5]}),
        ("Add", ["0", added], {}),
        ("LeakyRelu", ["1"], {"alpha": 0.1}),
        ("ConvTranspose", ["2", "up"], {"pads": [2, 2], "strides": [4], "kernel_shape": [8]}),
        ("Tanh", ["3"], {}),
    ]
    graph = helper.make_graph(
        [
            helper.make_node(kind, inputs, [str(at)], f"/dec/{at}", **options)
            for at, (kind, inputs, options) in enumerate(steps)
        ],
        "decoder",
        [helper.make_tensor_value_info("z", TensorProto.FLOAT, [1, 16, None])],
        [helper.make_tensor_value_info("4", TensorProto.FLOAT, None)],
        [
            numpy_helper.from_array(RANDOM.normal(0, 0.1, shape).astype(np.float32), name)
            for name, shape in kernels.items()
        ],
    )
    return helper.make_model(graph, opset_imports=[helper.make_opsetid("", 15)], ir_version=8)


@pytest.mark.parametrize(("added", "dimensions"), [("0", 4), ("z", 3)])
def test_the_sound_is_the_same_and_an_unusual_decoder_is_left_alone(added, dimensions):
    model, given = decoder(added), {"z": RANDOM.normal(size=(1, 16, 30)).astype(np.float32)}

    def sound():
        return onnxruntime.InferenceSession(model.SerializeToString()).run(None, given)[0]

    before = sound()
    decode_as_an_image(model.graph)
    assert len(model.graph.initializer[0].dims) == dimensions
    assert sound().shape == before.shape == (1, 1, 120)
    assert np.allclose(sound(), before, atol=1e-5)
