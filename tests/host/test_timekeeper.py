"""A stopped process is told from a slow one, whenever its SIGCONT is noticed."""

import signal
from types import SimpleNamespace

import pytest

from gm.host import timekeeper


@pytest.fixture
def clock(monkeypatch):
    """The system's time, which the test moves."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, sleep=lambda _: None)
    monkeypatch.setattr(timekeeper, "time", clock)
    monkeypatch.setattr(timekeeper, "time_asleep", lambda: 0)
    usual = signal.getsignal(signal.SIGCONT)
    yield clock
    signal.signal(signal.SIGCONT, usual)


def test_time_stands_still_though_the_signal_is_noticed_late(clock):
    keeper = timekeeper.Timekeeper(clock.monotonic, real=True)
    clock.now, clock.sleep = 60, lambda _: signal.raise_signal(signal.SIGCONT)
    assert (keeper.now(), keeper.slept) == (0, True)
    keeper.wake()
    assert (keeper.now(), keeper.slept) == (60, False)


def test_a_short_stop_does_not_make_a_later_slow_turn_a_sleep(clock):
    keeper = timekeeper.Timekeeper(clock.monotonic, real=True)
    clock.now = 1
    signal.raise_signal(signal.SIGCONT)
    clock.now = 2
    assert (keeper.now(), keeper.slept) == (2, False)
    clock.now = 60
    assert (keeper.now(), keeper.slept) == (60, False)
