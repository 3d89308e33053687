"""Rewrites Kokoro's published graph, once, so that it speaks twice as soon.

Most of its time goes to the decoder's convolutions. ONNX Runtime is no faster at those in int8, as
Kokoro's own small graph has them, but it is much faster at the same sums as a matrix product.
"""

import re
import shutil
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from gm.child import serve
from gm.errors import VoiceError

GRAPH = "onnx/model.onnx"
COSTLY = re.compile(r"/decoder/.*/convs?[12][./]")
# One bit is left unused: an x86 processor without VNNI adds pairs of products in 16 bits.
LARGEST_WEIGHT = 63
CONTRIB = "com.microsoft"


def convert(source: Path, target: Path) -> None:
    """Both folders are laid out as Kokoro's repository is."""
    try:
        (target / GRAPH).parent.mkdir(parents=True)
        shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
        onnx.save(_Rewriter(onnx.load(source / GRAPH)).model(), target / GRAPH)
    except Exception as error:  # the disk and protobuf each have their own
        raise VoiceError(f"cannot prepare {source / GRAPH} ({error})") from error


class _Rewriter:
    def __init__(self, model: onnx.ModelProto) -> None:
        self._model = model
        self._tensors = {tensor.name: tensor for tensor in model.graph.initializer}
        self._nodes: list[onnx.NodeProto] = []

    def model(self) -> onnx.ModelProto:
        old = self._model
        for node in old.graph.node:
            if node.op_type == "Conv" and COSTLY.match(node.name):
                self._convolve(node)
            elif node.op_type == "ReduceMean" and re.match(r"/decoder/.*/adain", node.name):
                self._op("GlobalAveragePool", node.input[0])  # the same mean, in a third the time
            else:
                self._nodes.append(node)
            self._nodes[-1].output[0] = node.output[0]
        used = {name for node in self._nodes for name in node.input}
        tensors = [tensor for name, tensor in self._tensors.items() if name in used]
        graph = helper.make_graph(self._nodes, "kokoro", old.graph.input, old.graph.output, tensors)
        opsets = [*old.opset_import, helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, opset_imports=opsets, ir_version=old.ir_version)

    def _convolve(self, node: onnx.NodeProto) -> None:
        """Each moment's window becomes one row, which is multiplied by the weights."""
        op = self._op
        about = {one.name: helper.get_attribute_value(one) for one in node.attribute}
        weight, pad = numpy_helper.to_array(self._tensors[node.input[1]]), about["pads"][0]
        taps = np.arange(weight.shape[2], dtype=np.int64) * about["dilations"][0]
        weight = weight.transpose(0, 2, 1).reshape(len(weight), -1)
        steps = np.maximum(np.abs(weight).max(axis=1), 1e-9) / LARGEST_WEIGHT
        integers = np.rint(weight / steps[:, None]).astype(np.int8).T

        signal = op("DynamicQuantizeLinear", node.input[0])
        self._nodes[-1].output.extend([step := f"{signal}.step", zero := f"{signal}.zero"])
        padded = op("Pad", op("Transpose", signal, perm=[0, 2, 1]), [0, pad, 0, 0, pad, 0], zero)
        moments = op("Range", 0, op("Gather", op("Shape", signal), 2), 1)
        windows = op("Gather", padded, op("Add", op("Unsqueeze", moments, [1]), taps), axis=1)
        factors = op("Reshape", windows, [0, 0, -1]), integers, step, steps, zero
        bias = node.input[2]
        sums = op("MatMulIntegerToFloat", *factors, np.zeros(1, np.int8), bias, domain=CONTRIB)
        op("Transpose", sums, perm=[0, 2, 1])

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """The name of its result. An input is a name, an array, or whole numbers."""
        names = [one if isinstance(one, str) else self._constant(one) for one in inputs]
        result = f"gm.{kind}.{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"gm.constant.{len(self._tensors)}"
        array = value if isinstance(value, np.ndarray) else np.array(value, np.int64)
        self._tensors[name] = numpy_helper.from_array(array, name)
        return name


if __name__ == "__main__":
    serve(convert)
