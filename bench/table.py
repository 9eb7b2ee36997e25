"""Prints the rows of bench/shapes as Markdown."""

from typing import NamedTuple


class Cell(NamedTuple):
    seconds: float
    note: str = ""
    resident_mb: int = 0


ABSENT = Cell(0, "–")
FAILED = Cell(0, "**failed**")
NOT_REACHED = Cell(0, "not timed")


def figure(seconds):
    return f"{seconds:.2f}" if seconds < 1 else f"{seconds:.1f}"


def beside(cell, seconds):
    if not cell.seconds:
        return cell.note
    ratio = f" ({figure(cell.seconds / seconds)}×)" if seconds else ""
    return figure(cell.seconds) + ratio + (cell.note and f", {cell.note}")


class Table:
    """A row's cells come by the title of their interface."""

    def __init__(self, interfaces):
        self.interfaces, self.has_failures = interfaces, False
        self.print("Seconds for", "Baseline or limit", *interfaces, "Peak resident")
        print("|---|---|" + "--:|" * (len(interfaces) + 1), flush=True)

    def beside_baseline(self, title, cells, baseline):
        self.has_failures |= baseline is FAILED
        words = f"{figure(baseline.seconds)} {baseline.note}" if baseline.seconds else baseline.note
        self.row(title, words, cells, lambda _: baseline.seconds)

    def beside_limit(self, title, cells, seconds):
        self.row(title, f"limit {seconds}", cells, lambda _: seconds)

    def beside_runs(self, title, cells, runs, goal):
        self.row(title, f"the run; goal {goal}", cells, lambda interface: runs.get(interface, ABSENT).seconds)

    def row(self, title, baseline, cells, seconds_for):
        self.has_failures |= FAILED in cells.values()
        resident = max((cell.resident_mb for cell in cells.values()), default=0)
        self.print(title, baseline, *(beside(cells.get(interface, NOT_REACHED), seconds_for(interface)) for interface in self.interfaces),
                   f"{resident} MB" if resident else "")

    @staticmethod
    def print(*cells):
        print("|", " | ".join(cells), "|", flush=True)
