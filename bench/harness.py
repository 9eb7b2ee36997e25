"""What every benchmark needs: a way to fail, to wait, and to leave nothing behind."""

import signal
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

HERE = Path(__file__).resolve().parent
STOP_SIGNALS = signal.SIGINT, signal.SIGTERM, signal.SIGHUP


class Failed(Exception):
    """A result is missing or wrong, so its time does not count."""


def require(holds, fault):
    if not holds:
        raise Failed(fault)


def until(answer, share=0.01):
    """Asks until there is an answer. Pauses grow to a share of the wait, so that asking takes little from what is timed."""
    began = time.monotonic()
    while not (found := answer()):
        time.sleep(max(0.01, share * (time.monotonic() - began)))
    return found


@contextmanager
def patience(seconds):
    def give_up(*_):
        raise Failed(f"no result after {seconds} s")

    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(seconds)
    try:
        yield
    finally:
        signal.alarm(0)


@contextmanager
def scratch():
    """A benchmark's temporary folder. A signal or a failure unwinds all that was started within, and then ends the program."""
    def stop(number, _):
        for ignored in STOP_SIGNALS:
            signal.signal(ignored, lambda *_: None)
        raise SystemExit(128 + number)

    for caught in STOP_SIGNALS:
        signal.signal(caught, stop)
    with tempfile.TemporaryDirectory(prefix="maskwright-bench-") as name:
        try:
            yield Path(name)
        except Failed as failure:
            raise SystemExit(str(failure)) from None
