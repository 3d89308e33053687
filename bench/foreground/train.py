"""Trains data/foreground.npz: python -m bench.foreground.train FOLDER STEPS

FOLDER is made by bench.foreground.speech. Needs `pip install torch`.
"""

import sys
from pathlib import Path

import numpy as np
import torch

from bench.foreground.mixtures import LONGEST, SHORTEST, Mixtures
from gm.hearing.engines.mel import mel_filters
from gm.hearing.foreground import HOP, LAYERS, WEIGHTS, features_of, judge

BINS, FIRST, HIDDEN = HOP + 1, 160, 96
BATCH = 16
_BANDS = torch.tensor(mel_filters(48, 2 * HOP).T, dtype=torch.float32)
_BANDS /= _BANDS.sum(0)


class Network(torch.nn.Module):
    """gm.hearing.foreground.judge, with gradients."""

    def __init__(self) -> None:
        super().__init__()
        self.first = torch.nn.Linear(BINS + 1, FIRST)
        self.lstm = torch.nn.LSTM(FIRST, HIDDEN, LAYERS, batch_first=True, bidirectional=True)
        self.last = torch.nn.Linear(2 * HIDDEN, BINS + 2)
        self.slope = torch.nn.Parameter(torch.zeros(BINS))

    def forward(self, features: torch.Tensor) -> tuple[torch.Tensor, ...]:
        state, _ = self.lstm(torch.relu(self.first(features)))
        keep, who = self.last(state).split([BINS, 2], dim=-1)
        return torch.sigmoid(keep + self.slope * features[..., :-1]), torch.sigmoid(who)

    def save(self) -> None:
        own = {name: value.numpy() for name, value in self.state_dict().items()}
        stored = {name: value for name, value in own.items() if not name.startswith("lstm")}
        for layer in range(LAYERS):
            ways = {
                part: np.stack([own[f"lstm.{part}_l{layer}{way}"].T for way in ("", "_reverse")])
                for part in ("weight_ih", "weight_hh", "bias_ih", "bias_hh")
            }
            stored[f"in{layer}"], stored[f"back{layer}"] = ways["weight_ih"], ways["weight_hh"]
            stored[f"bias{layer}"] = (ways["bias_ih"] + ways["bias_hh"])[:, None]
        np.savez(WEIGHTS, **{name: value.astype(np.float16) for name, value in stored.items()})


def distance(one: torch.Tensor, other: torch.Tensor, weights: torch.Tensor) -> torch.Tensor:
    """Between two power spectra. Recognizers hear bands, and soft sounds nearly as well as loud."""
    one, other = ((power @ _BANDS + 0.01) ** 0.12 for power in (one, other))
    return ((one - other).square() * weights).mean()


def train(mixtures: Mixtures, steps: int) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    network, progress = Network(), []
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 3e-3, steps, pct_start=0.03)
    for step in range(1, steps + 1):
        length = mixtures.random.integers(SHORTEST, LONGEST)
        examples = [mixtures.example(length) for _ in range(BATCH)]
        features = torch.from_numpy(np.stack([features_of(one.mixture) for one in examples]))
        mixed, wanted, who = (
            torch.from_numpy(np.abs(np.stack(part)).astype(np.float32) ** 2)
            for part in zip(*examples, strict=True)
        )
        keep, guess = network(features)
        weights = 0.15 + who[..., :1]  # what lies outside the voice is cut off anyway
        left = distance(keep**2 * mixed, wanted, weights)
        confusion = torch.nn.functional.binary_cross_entropy(guess, who)
        optimizer.zero_grad()
        (20 * left + confusion).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1)
        optimizer.step()
        schedule.step()
        progress.append([left.item(), distance(mixed, wanted, weights).item(), confusion.item()])
        if step % 200 == 0 or step == steps:
            after, before, entropy = np.mean(progress[-200:], axis=0)
            print(f"{step}: distance {after:.4f} of {before:.4f}, who {entropy:.3f}", flush=True)
            network.save()
    stored = judge(features[0].numpy()).keep
    assert np.abs(stored - network(features)[0][0].detach().numpy()).max() < 0.02


if __name__ == "__main__":
    train(Mixtures(Path(sys.argv[1])), int(sys.argv[2]))
