"""Models of the published shapes, with a few random weights."""

import json

import numpy as np
from safetensors.numpy import save_file

WIDTH, HEADS, CHANNELS, HIDDEN, MELS = 32, 2, 4, 16, 16
PIECES = ["<unk>", "▁no", "▁No", "▁n", "o", "▁yes", "."]


def _save(folder, shapes, **files):
    random = np.random.default_rng(0)

    def tensor(name, shape):
        values = random.normal(0, np.prod(shape[1:]) ** -0.5, shape).astype(np.float32)
        return np.abs(values) + 0.5 if name.endswith("running_var") else values

    folder.mkdir(parents=True)
    save_file({k: tensor(k, shape) for k, shape in shapes.items()}, folder / "model.safetensors")
    for name, content in files.items():
        (folder / f"{name}.json").write_text(json.dumps(content))
    return folder


def _with_bias(name, *shape):
    return {f"{name}.weight": shape, f"{name}.bias": shape[:1]}


def parakeet(folder):
    layer, front = "encoder.layers.0", "encoder.subsampling"
    shapes = {
        **_with_bias(f"{front}.linear", WIDTH, CHANNELS * MELS // 8),
        **_with_bias(f"{layer}.conv.norm", WIDTH),
        **_with_bias("encoder_projector", HIDDEN, WIDTH),
        **_with_bias("decoder.decoder_projector", HIDDEN, HIDDEN),
        **_with_bias("joint.head", len(PIECES) + 1 + 3, HIDDEN),
        "decoder.embedding.weight": (len(PIECES) + 1, HIDDEN),
        f"{layer}.conv.depthwise_conv.weight": (WIDTH, 1, 9),
        f"{layer}.conv.pointwise_conv1.weight": (2 * WIDTH, WIDTH, 1),
        f"{layer}.conv.pointwise_conv2.weight": (WIDTH, WIDTH, 1),
    }
    for index in (0, 2, 5):
        shapes |= _with_bias(f"{front}.layers.{index}", CHANNELS, 1, 3, 3)
    for index in (3, 6):
        shapes |= _with_bias(f"{front}.layers.{index}", CHANNELS, CHANNELS, 1, 1)
    for name in ("feed_forward1", "feed_forward2", "self_att", "conv", "out"):
        shapes |= _with_bias(f"{layer}.norm_{name}", WIDTH)
    for name in ("q", "k", "v", "o", "relative_k"):
        shapes[f"{layer}.self_attn.{name}_proj.weight"] = (WIDTH, WIDTH)
    for which, side, bias, running in ((1, "ih", "u", "mean"), (2, "hh", "v", "var")):
        shapes[f"{layer}.feed_forward{which}.linear1.weight"] = (2 * WIDTH, WIDTH)
        shapes[f"{layer}.feed_forward{which}.linear2.weight"] = (WIDTH, 2 * WIDTH)
        shapes[f"{layer}.self_attn.bias_{bias}"] = (HEADS, WIDTH // HEADS)
        shapes[f"{layer}.conv.norm.running_{running}"] = (WIDTH,)
        shapes[f"decoder.lstm.weight_{side}_l0"] = (4 * HIDDEN, HIDDEN)
        shapes[f"decoder.lstm.bias_{side}_l0"] = (4 * HIDDEN,)
    encoder = {
        **{"model_type": "parakeet_encoder", "num_hidden_layers": 1, "hidden_size": WIDTH},
        **{"num_attention_heads": HEADS, "num_mel_bins": MELS, "subsampling_factor": 8},
    }
    config = {
        **{"model_type": "parakeet_tdt", "encoder_config": encoder, "durations": [0, 1, 2]},
        **{"blank_token_id": len(PIECES), "vocab_size": len(PIECES) + 1},
        **{"decoder_hidden_size": HIDDEN, "num_decoder_layers": 1},
    }
    vocabulary = {piece: index for index, piece in enumerate(PIECES)}
    return _save(folder, shapes, config=config, tokenizer={"model": {"vocab": vocabulary}})
