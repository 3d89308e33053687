"""gm/language/reader/network.py in PyTorch: where it starts from, and how it is saved."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer, models
from torch import Tensor, nn
from torch.nn import functional
from wordfreq import top_n_list

from gm.language.reader.network import HEADS, Inventory

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # Apache-2.0
REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42"
WIDTH = 384
COMMON_WORDS = 30_000  # of each language, whose pieces are kept beside those of the examples
_BERT = {
    "mix": "attention.output.dense",
    "mix_norm": "attention.output.LayerNorm",
    "expand": "intermediate.dense",
    "shrink": "output.dense",
    "shrink_norm": "output.LayerNorm",
}


def vocabulary(words: Iterable[str], langs: Iterable[str]) -> dict[int, tuple[str, float]]:
    """The base model's pieces that those words and languages use, by their row in it."""
    file = Path(hf_hub_download(BASE, "tokenizer.json", revision=REVISION))
    pieces = [tuple(one) for one in json.loads(file.read_bytes())["model"]["vocab"]]
    tokenizer = Tokenizer(models.Unigram(pieces, 3)).compile()
    common = {word for lang in langs for word in top_n_list(lang, COMMON_WORDS)}
    spellings = [*(f"▁{word}" for word in (*words, *common)), *words, *"',.?"]
    used = Counter(row for text in spellings for row in tokenizer.encode(text).ids)
    letters = (row for row, (text, _) in enumerate(pieces) if len(text) == 1 and text < "ɐ")
    rows = [0, 2, 3, *sorted({*used, *letters} - {0, 2, 3})]  # START, END, UNKNOWN_PIECE first
    return {row: (pieces[row][0], round(pieces[row][1], 2)) for row in rows}


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.attend, self.mix = nn.Linear(WIDTH, 3 * WIDTH), nn.Linear(WIDTH, WIDTH)
        self.expand, self.shrink = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)
        self.mix_norm, self.shrink_norm = nn.LayerNorm(WIDTH, 1e-12), nn.LayerNorm(WIDTH, 1e-12)

    def forward(self, x: Tensor, present: Tensor) -> Tensor:
        query, key, value = self.attend(x).unflatten(-1, (3, HEADS, -1)).permute(2, 0, 3, 1, 4)
        scores = query @ key.transpose(-1, -2) / query.shape[-1] ** 0.5
        seen = scores.masked_fill(~present[:, None, None], -1e4).softmax(-1) @ value
        x = self.mix_norm(x + self.mix(seen.transpose(1, 2).flatten(2)))
        return self.shrink_norm(x + self.shrink(functional.gelu(self.expand(x))))


class Model(nn.Module):
    def __init__(self, inventory: Inventory, rows: Sequence[int], layers: Sequence[int]) -> None:
        """It starts from those rows of the base model's vocabulary, and those of its layers."""
        super().__init__()
        self.inventory = inventory
        base = load_file(hf_hub_download(BASE, "model.safetensors", revision=REVISION))
        pieces = base["embeddings.word_embeddings.weight"][list(rows)]
        self.pieces = nn.Embedding.from_pretrained(pieces, freeze=False, sparse=True)
        self.positions = base["embeddings.position_embeddings.weight"].clone()
        self.positions += base["embeddings.token_type_embeddings.weight"][0]
        self.marks = nn.Parameter(torch.zeros(len(inventory.marks), WIDTH))
        self.norm = nn.LayerNorm(WIDTH, 1e-12)
        self.layers = nn.ModuleList(Layer() for _ in layers)
        self.edges, self.labels, self.roles, self.values = (
            nn.Linear(WIDTH, size)
            for size in (3, len(inventory.labels), len(inventory.roles), len(inventory.values))
        )
        start = {}
        for part in ("weight", "bias"):
            start[f"norm.{part}"] = base[f"embeddings.LayerNorm.{part}"]
            for own, number in enumerate(layers):
                theirs = f"encoder.layer.{number}"
                three = [
                    f"{theirs}.attention.self.{one}.{part}" for one in ("query", "key", "value")
                ]
                start[f"layers.{own}.attend.{part}"] = torch.cat([base[name] for name in three])
                for name, bert in _BERT.items():
                    start[f"layers.{own}.{name}.{part}"] = base[f"{theirs}.{bert}.{part}"]
        self.load_state_dict(start, strict=False)

    def forward(self, pieces: Tensor, marks: Tensor, present: Tensor) -> Tensor:
        x = self.pieces(pieces * present) + self.positions[: pieces.shape[1]] + marks @ self.marks
        x = self.norm(x)
        for layer in self.layers:
            x = layer(x, present)
        return x

    def move_towards(self, path: Path, share: float) -> None:
        """Goes that share of the way to saved weights. What they have no row for stays as it is."""
        saved = load_file(path)
        listed = json.loads(saved["inventory"].numpy().tobytes())
        for name, own in self.state_dict().items():
            part = name.rpartition(".")[0] or name
            theirs = saved[name] * (
                saved[f"{part}.scale"] if saved[name].dtype == torch.int8 else 1
            )
            if part not in listed:
                own.lerp_(theirs, share)
                continue
            rows = {str(list(one)): row for row, one in enumerate(listed[part])}
            for row, one in enumerate(getattr(self.inventory, part)):
                if str(list(one)) in rows:
                    own[row].lerp_(theirs[rows[str(list(one))]], share)

    def save(self, path: Path) -> None:
        """The large matrices take a byte for each weight."""
        tensors = {"positions": self.positions.half()}
        for name, tensor in self.state_dict().items():
            tensors[name] = tensor
            if name.startswith(("pieces", "layers")) and tensor.dim() == 2:
                tensors[name], tensors[f"{name.removesuffix('.weight')}.scale"] = quantized(tensor)
        listed = json.dumps(asdict(self.inventory), ensure_ascii=False).encode()
        save_file(tensors | {"inventory": torch.tensor([*listed], dtype=torch.uint8)}, path)


def quantized(matrix: Tensor) -> tuple[Tensor, Tensor]:
    scale = matrix.abs().amax(1, keepdim=True) / 127
    return (matrix / scale).round().to(torch.int8), scale
