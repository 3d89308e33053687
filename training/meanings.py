"""Writes the table of words' meanings, by which gm offers "the Coffee Shop" for "the café"."""

import torch
from safetensors.torch import save_file
from wordfreq import top_n_list

from gm.core.names import fold
from gm.files import languages
from gm.language.reader.network import END, START, Inventory
from gm.language.reader.similar import MEANINGS
from training.model import Model, quantized, vocabulary

WORDS = 20_000  # of each language, the commonest
WIDTH = 96


def main() -> None:
    """Each word goes through the whole base model by itself. Only the main axes are kept."""
    listed = (word for lang in languages() for word in top_n_list(lang, WORDS)[::-1])
    spellings = {fold(word): word for word in listed if word.isalpha() and fold(word)[2:]}
    keys = sorted(spellings)
    pieces = vocabulary([], languages())
    inventory = Inventory([*pieces.values()], [""], [""], [""], [""], {}, [], [], {})
    model = Model(inventory, [*pieces], range(12))
    rows = [[START, *inventory.split(f"▁{spellings[key]}"), END] for key in keys]
    vectors = torch.zeros(len(rows), model.pieces.embedding_dim)
    for length in {len(row) for row in rows}:
        alike = torch.tensor([at for at, row in enumerate(rows) if len(row) == length])
        for batch in alike.split(256):
            ids = torch.tensor([rows[at] for at in batch])
            with torch.no_grad():
                vectors[batch] = model(ids, torch.zeros(*ids.shape, 1), ids >= 0).mean(1)
    vectors = torch.nn.functional.normalize(vectors - vectors.mean(0))
    axes = torch.linalg.svd(vectors, full_matrices=False).Vh[:WIDTH]
    words = torch.tensor([*" ".join(keys).encode()], dtype=torch.uint8)
    save_file({"vectors": quantized(vectors @ axes.T)[0], "words": words}, MEANINGS)


if __name__ == "__main__":
    main()
