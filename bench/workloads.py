"""What bench/shapes times: each shape's usual size, its masks, and what is done with it."""

from typing import Callable, NamedTuple

from copies import CsvCopy, DatabaseCopy, FarCopy
from jobs import CRM_MASKS

PERSON = {"name": "FirstName", "email": "Email"}


class Shape(NamedTuple):
    title: str
    size: int
    masks: Callable[[int], dict]
    operations: tuple = ("run",)
    source: str = ""
    """A section of shapes.sql or "crm", if not the shape's own name. Shapes share a source of the same size."""
    copy: type = DatabaseCopy
    counts_tables: bool = False


def numbered(masks):
    return lambda tables: {f"person_{number}": masks for number in range(tables)}


def person(masks):
    return lambda _: {"person": masks}


# The slowest comes last, so that a benchmark which is stopped early has all the others.
SHAPES = {
    "rows": Shape("{:,} rows", 16, person(PERSON)),
    "wide": Shape("300 columns, {:,} rows", 10_000, person({f"name_{at}": "FirstName" for at in range(10, 300, 10)})),
    "keyless": Shape("No key, {:,} rows", 300_000, person(PERSON)),
    "skewed": Shape("Skewed key, {:,} rows", 300_000, person(PERSON)),
    "text-keys": Shape("Masked text key, 2 × {:,} rows", 100_000, lambda _: {"person": {"name": "FirstName", "code": "Scramble"}, "visit": {}}),
    "all-masked": Shape("Every column masked, {:,} rows", 100_000, person(PERSON | {
        "code": "Scramble", "phone": "Phone", "born": "DateShift", "street": "StreetAddress"})),
    "large-values": Shape("{} × 100 MB in a kept column", 1, person({"name": "FirstName"})),
    "far": Shape("Source 20 ms away, {:,} customers", 30_000, lambda _: CRM_MASKS, source="crm", copy=FarCopy),
    "csv": Shape("One CSV file, {:,} customers' purchases", 100_000, lambda _: {"sales": CRM_MASKS["customer"] | CRM_MASKS["purchase"]},
                 source="crm", copy=CsvCopy),
    "crm": Shape("{:,} customers", 100_000, lambda _: CRM_MASKS, ("run", "verify", "report", "preview", "restart", "subset", "discovery")),
    "schema": Shape("{:,} tables of 12 columns and 1,000 rows", 500, numbered({"email": "Email"}), ("discovery",), counts_tables=True),
    "tables": Shape("{:,} tables of 20 rows", 2_000, numbered(PERSON), ("run", "report", "preview"), counts_tables=True),
}
