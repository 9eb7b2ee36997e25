"""The command line, the API and the window behind the same methods, each of which times one thing that a user does.

`use(job)` chooses the job, and `close()` ends the product's process. `start()` begins a run for `kill()` to interrupt.
`run`, `restart`, `verify`, `report`, `preview` and `discover` return a `Timed`. An interface lacks those that the product lacks.
"""

import time
from typing import NamedTuple

from interfaces import cpu_seconds


class Timed(NamedTuple):
    seconds: float
    cpu_seconds: float
    shown: object
    resident_mb: int = 0


def timed(process, work):
    """For work that a running process is asked to do."""
    began, worked = time.monotonic(), cpu_seconds(process)
    shown = work()
    return Timed(time.monotonic() - began, cpu_seconds(process) - worked, shown)
