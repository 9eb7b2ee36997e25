"""A source with its target: how to copy it unmasked, and whether a masked copy is whole and masked."""

import csv
import re
from itertools import islice
from typing import NamedTuple

from distance import far_port
from harness import HERE, Failed, require
from jobs import job_for
from servers import Csv

SCRIPTS = dict(re.findall(r"-- shape: (.*)\n((?:.+\n)+)", (HERE / "shapes.sql").read_text()))

# A row that is still in clear, by the first of these columns that its table masks.
IN_CLEAR = {
    "name": "name BETWEEN 'Name0' AND 'Name:'",
    "name_10": "name_10 BETWEEN 'Name0' AND 'Name:'",
    "ssn": "email LIKE '%' || id || '@%' AND email NOT LIKE '%.%.%@%'",
    "email": "email LIKE 'user%@mail.test'",
}


def fill(server, script, size):
    """Makes a source, and returns its name."""
    name = f"{script}_{size}".replace("-", "_")
    if script == "crm":
        server.fill(name, size)
    else:
        server.renew(name)
        server.sql(name, f"\\set n {size}\n{SCRIPTS[script]}VACUUM (FREEZE, ANALYZE)")
    return name


class Census(NamedTuple):
    rows: int
    in_clear: int
    digests: list


class DatabaseCopy:
    baseline = "unmasked"

    def __init__(self, server, source, masks):
        self.server, self.source, self.masks, self.port = server, source, masks, server.port
        self.before = self.census(source)
        self.rows = sum(table.rows for table in self.before.values())

    def job(self, **settings):
        return job_for(self.server.url(self.source, self.port), self.server.url("target"), self.masks, **settings)

    def empty_target(self):
        self.server.renew("target")

    def copy_unmasked(self):
        self.server.dump_and_restore(self.source, "target", self.port)

    def speed(self, seconds):
        return ""

    def check(self, rows=None):
        """Every table has its rows, which are the source's unless given. None is in clear, and every masked column has changed."""
        for table, after in self.census("target").items():
            before = self.before[table]
            expected = before.rows if rows is None else rows[table]
            require(after.rows == expected, f"{table} has {after.rows} rows of {expected}")
            require(after.in_clear == 0, f"{table} has {after.in_clear} rows in clear")
            require(all(old != new for old, new in zip(before.digests, after.digests)), f"{table} has a masked column that is unchanged")

    def share_recorded(self):
        """By the restartability store, which unlike the tables is quick to count and is not locked while an index is built."""
        try:
            rows = self.server.sql("target", """SELECT sum((detail::json->>'rows')::bigint) FROM "Restartability" WHERE kind = 'unit'""")
        except Failed:  # The run has not made it yet.
            return 0
        return int(rows.strip() or 0) / self.rows

    def share_loaded(self):
        return sum(int(self.server.sql("target", f"SELECT count(*) FROM {table}")) for table in self.masks) / self.rows

    def census(self, database):
        def query(table, columns):
            in_clear = next((test for column, test in IN_CLEAR.items() if column in columns), "false")
            digests = "".join(f", sum(hashtext({column}::text))" for column in columns)
            return f"SELECT count(*), count(*) FILTER (WHERE {in_clear}){digests} FROM {table};\n"

        lines = self.server.sql(database, "".join(query(*table) for table in self.masks.items())).splitlines()
        return {table: Census(int(rows), int(in_clear), digests)
                for table, (rows, in_clear, *digests) in zip(self.masks, (line.split("|") for line in lines), strict=True)}


class FarCopy(DatabaseCopy):
    def __init__(self, server, source, masks):
        super().__init__(server, source, masks)
        self.port = far_port(server.port, 0.02)


class CsvCopy:
    """The CRM as one file, with a line for each purchase."""

    baseline = "for `cp` and `sync`; goal 100 MB/s"
    CLEAR_DOMAIN = "@clear.test"
    EXPORT = ("SELECT p.id, first_name, last_name, split_part(email, '@', 1) || '{}' AS email, phone, ssn, birth_date, street, city,"
              " country, balance, notes, card_number, amount, status, placed_at FROM purchase p JOIN customer c ON c.id = customer_id")

    def __init__(self, server, source, masks):
        self.files, self.source, self.masks = Csv(server.folder / "files"), source, masks
        self.file, self.copy = (self.files.folder / name / "sales.csv" for name in (source, "target"))
        self.file.parent.mkdir()
        server.sql(source, f"\\copy ({self.EXPORT.format(self.CLEAR_DOMAIN)}) TO '{self.file}' CSV HEADER")
        content = self.file.read_bytes()
        self.lines, self.rows = content.count(b"\n"), content.count(self.CLEAR_DOMAIN.encode())

    def job(self, **settings):
        return job_for(self.files.url(self.source), self.files.url("target"), self.masks, **settings)

    def empty_target(self):
        self.files.renew("target")

    def copy_unmasked(self):
        self.files.dump_and_restore(self.source, "target")

    def speed(self, seconds):
        return f"{self.file.stat().st_size / 1e6 / seconds:.0f} MB/s"

    def check(self):
        content = self.copy.read_bytes()
        require(content.count(b"\n") == self.lines, "lines were lost or added")
        require(self.CLEAR_DOMAIN.encode() not in content, "an email is in clear")
        with self.file.open(newline="") as source, self.copy.open(newline="") as target:
            pairs = list(islice(zip(csv.DictReader(source), csv.DictReader(target)), 1000))
        for column in self.masks["sales"]:
            require(any(before[column] != after[column] for before, after in pairs), f"{column} is unchanged")
