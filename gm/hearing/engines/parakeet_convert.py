"""Writes NVIDIA's Parakeet weights as three ONNX graphs in int8, a tensor at a time.

The encoder is a FastConformer. The predictor reads the tokens so far, and the joint weighs a frame
of the one against a state of the other.
"""

import contextlib
import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open
from tqdm import tqdm

FILES = ("model.safetensors", "config.json", "tokenizer.json")
# One bit is left unused: an x86 processor without VNNI adds pairs of products in 16 bits.
LARGEST_WEIGHT = 63

Array = NDArray[Any]


def convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_bytes())
    target.mkdir(parents=True, exist_ok=True)
    for name, write in (("encoder", _encoder), ("predictor", _predictor), ("joint", _joint)):
        with _graph(source / FILES[0], target / f"{name}.onnx") as graph:
            write(graph, config)
    for name in FILES[1:]:
        shutil.copyfile(source / name, target / name)


class Graph:
    """Values are known by their names. Weights go straight to a file beside the graph."""

    def __init__(self, source: Path, data: BinaryIO) -> None:
        self._source, self._data = source, data
        self._nodes: list[onnx.NodeProto] = []
        self._tensors: list[TensorProto] = []
        self._inputs: list[onnx.ValueInfoProto] = []
        self._outputs: list[onnx.ValueInfoProto] = []

    def read(self, name: str) -> Array:
        # Opened each time, or the whole file would end up mapped into memory.
        with safe_open(self._source, "numpy") as weights:
            return np.asarray(weights.get_tensor(name), np.float32)

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._inputs.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, value: str) -> None:
        self._outputs.append(helper.make_tensor_value_info(value, TensorProto.FLOAT, None))

    def op(self, kind: str, *inputs: str | Array | list[int], **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def ops(
        self, kind: str, count: int, *inputs: str | Array | list[int], **attributes: Any
    ) -> list[str]:
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        outputs = [f"{kind}.{len(self._nodes)}.{index}" for index in range(count)]
        self._nodes.append(helper.make_node(kind, names, outputs, **attributes))
        return outputs

    def split(self, value: str, count: int) -> list[str]:
        return self.ops("Split", count, value, axis=-1, num_outputs=count)

    def linear(self, value: str, weight: Array, *bias: Array) -> str:
        weight = weight.reshape(len(weight), -1)
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-9) / LARGEST_WEIGHT
        integers = np.rint(weight / scale[:, None]).astype(np.int8).T
        zero = np.zeros(1, np.int8)
        return self.op(
            "DynamicQuantizeMatMul", value, integers, scale, zero, *bias, domain="com.microsoft"
        )

    def parameters(self, name: str) -> tuple[Array, Array]:
        return self.read(f"{name}.weight"), self.read(f"{name}.bias")

    def exact_linear(self, value: str, name: str) -> str:
        weight, bias = self.parameters(name)
        return self.op("Add", self.op("MatMul", value, weight.T), bias)

    def norm(self, value: str, name: str) -> str:
        return self.op("LayerNormalization", value, *self.parameters(name))

    def swish(self, value: str) -> str:
        return self.op("Mul", value, self.op("Sigmoid", value))

    def model(self) -> onnx.ModelProto:
        graph = helper.make_graph(self._nodes, "gm", self._inputs, self._outputs, self._tensors)
        versions = [helper.make_opsetid("", 18), helper.make_opsetid("com.microsoft", 1)]
        return helper.make_model(graph, opset_imports=versions, ir_version=9)

    def _constant(self, value: Array | list[int]) -> str:
        array = np.array(value, np.int64) if isinstance(value, list) else value
        tensor = numpy_helper.from_array(array, f"constant.{len(self._tensors)}")
        if array.nbytes > 4096:
            offset = self._data.tell()
            length = self._data.write(tensor.raw_data)
            tensor = TensorProto(name=tensor.name, data_type=tensor.data_type, dims=tensor.dims)
            tensor.data_location = TensorProto.EXTERNAL
            place = {"location": Path(self._data.name).name, "offset": offset, "length": length}
            for key, item in place.items():
                tensor.external_data.add(key=key, value=str(item))
        self._tensors.append(tensor)
        return str(tensor.name)


@contextlib.contextmanager
def _graph(source: Path, path: Path) -> Iterator[Graph]:
    with path.with_suffix(".data").open("wb") as data:
        yield (graph := Graph(source, data))
    onnx.save(graph.model(), path)


def _encoder(g: Graph, config: Any) -> None:
    """It gives the frames, then each layer's keys and values, which a later call may attend to."""
    sizes = config["encoder_config"]
    frames = _subsampling(g, g.input("features"))
    g.input("positions")
    g.input("offsets", TensorProto.INT64)
    memories = []
    layers = range(sizes["num_hidden_layers"])
    for layer in tqdm(layers, "gm: preparing Parakeet", unit="layer", leave=False, disable=None):
        name = f"encoder.layers.{layer}"
        frames = _feed_forward(g, frames, name, 1)
        frames, memory = _attention(g, frames, g.input(f"memory.{layer}"), name)
        frames = _convolution(g, frames, name)
        frames = g.norm(_feed_forward(g, frames, name, 2), f"{name}.norm_out")
        memories.append(memory)
    for value in (g.exact_linear(frames, "encoder_projector"), *memories):
        g.output(value)


def _subsampling(g: Graph, features: str) -> str:
    name, halving = "encoder.subsampling", {"strides": [2, 2], "pads": [1, 1, 1, 1]}
    image = g.op("Unsqueeze", features, [0, 1])
    image = g.op("Relu", g.op("Conv", image, *g.parameters(f"{name}.layers.0"), **halving))
    for layer in (2, 5):
        weight, bias = g.parameters(f"{name}.layers.{layer}")
        image = g.op("Conv", image, weight, bias, group=len(weight), **halving)
        image = g.op("Relu", g.op("Conv", image, *g.parameters(f"{name}.layers.{layer + 1}")))
    rows = g.op("Flatten", g.op("Transpose", image, perm=[2, 0, 1, 3]))
    return g.exact_linear(rows, f"{name}.linear")


def _feed_forward(g: Graph, frames: str, layer: str, which: int) -> str:
    name = f"{layer}.feed_forward{which}"
    wide = g.linear(
        g.norm(frames, f"{layer}.norm_feed_forward{which}"), g.read(f"{name}.linear1.weight")
    )
    return g.op("Add", frames, g.linear(g.swish(wide), g.read(f"{name}.linear2.weight") / 2))


def _attention(g: Graph, frames: str, memory: str, layer: str) -> tuple[str, str]:
    name, normed = f"{layer}.self_attn", g.norm(frames, f"{layer}.norm_self_att")
    heads, size = g.read(f"{name}.bias_u").shape
    scale = np.float32(size**-0.5)

    def weight(part: str) -> Array:
        return g.read(f"{name}.{part}_proj.weight")

    def by_head(rows: str, order: tuple[int, ...] = (1, 0, 2)) -> str:
        return g.op("Transpose", g.op("Reshape", rows, [-1, heads, size]), perm=order)

    def against(rows: str, bias: str) -> str:
        biased = g.op("Add", query, g.read(f"{name}.{bias}")[:, None] * scale)
        return g.op("MatMul", biased, by_head(rows, (1, 2, 0)))

    query = by_head(g.linear(normed, weight("q") * scale))
    own = g.linear(normed, np.concatenate([weight("k"), weight("v")]))
    keys, values = g.split(g.op("Concat", memory, own, axis=0), 2)
    by_distance = against(g.linear("positions", weight("relative_k")), "bias_v")
    scores = g.op(
        "Add", against(keys, "bias_u"), g.op("GatherElements", by_distance, "offsets", axis=2)
    )
    mixed = g.op("MatMul", g.op("Softmax", scores), by_head(values))
    rows = g.op("Flatten", g.op("Transpose", mixed, perm=[1, 0, 2]))
    return g.op("Add", frames, g.linear(rows, weight("o"))), own


def _convolution(g: Graph, frames: str, layer: str) -> str:
    name, normed = f"{layer}.conv", g.norm(frames, f"{layer}.norm_conv")
    signal, gate = g.split(g.linear(normed, g.read(f"{name}.pointwise_conv1.weight")), 2)
    gated = g.op("Mul", signal, g.op("Sigmoid", gate))
    # The batch norm is folded into the convolution before it.
    gain, bias = g.parameters(f"{name}.norm")
    gain = gain / np.sqrt(g.read(f"{name}.norm.running_var") + 1e-5)
    bias = bias - g.read(f"{name}.norm.running_mean") * gain
    weight = g.read(f"{name}.depthwise_conv.weight") * gain[:, None, None]
    # As a picture one pixel wide, for which ONNX Runtime has a far faster kernel.
    image, reach = g.op("Unsqueeze", g.op("Transpose", gated), [0, 2]), weight.shape[2] // 2
    image = g.op("Conv", image, weight[:, None], bias, group=len(weight), pads=[0, reach] * 2)
    rows = g.swish(g.op("Transpose", g.op("Squeeze", image, [0, 2])))
    return g.op("Add", frames, g.linear(rows, g.read(f"{name}.pointwise_conv2.weight")))


def _predictor(g: Graph, config: Any) -> None:
    """One step of an LSTM, for several sentences at once."""
    layers = config["num_decoder_layers"]
    rows = g.op("Gather", g.read("decoder.embedding.weight"), g.input("tokens", TensorProto.INT64))
    before, after = g.split(g.input("states"), 2 * layers), []
    for layer in range(layers):
        hidden, cell = before[2 * layer : 2 * layer + 2]
        parts = []
        for value, name in ((rows, f"ih_l{layer}"), (hidden, f"hh_l{layer}")):
            weight, bias = (g.read(f"decoder.lstm.{part}_{name}") for part in ("weight", "bias"))
            parts.append(g.linear(value, weight, bias))
        enter, stay, news, leave = g.split(g.op("Add", *parts), 4)
        kept = g.op("Mul", g.op("Sigmoid", stay), cell)
        cell = g.op("Add", kept, g.op("Mul", g.op("Sigmoid", enter), g.op("Tanh", news)))
        rows = g.op("Mul", g.op("Sigmoid", leave), g.op("Tanh", cell))
        after += [rows, cell]
    g.output(g.exact_linear(rows, "decoder.decoder_projector"))
    g.output(g.op("Concat", *after, axis=-1))


def _joint(g: Graph, config: Any) -> None:
    """From frames plus predictions to the probabilities of each token, and of each duration."""
    logits = g.linear(g.op("Relu", g.input("sums")), *g.parameters("joint.head"))
    for part in g.ops("Split", 2, logits, [config["vocab_size"], len(config["durations"])], axis=1):
        g.output(g.op("Softmax", part))
