"""What is timed through each interface, how its result is checked, and what its time is held against."""

import re
from typing import Callable, NamedTuple

from harness import require, until
from jobs import ONE_PERCENT

KILLED_AT = 0.9
# Rows commit in units, and the few of a small job would step from well under that share to all.
UNITS_PER_TABLE = 20


def run(interface, copy):
    copy.empty_target()
    interface.use(copy.job())
    done = interface.run()
    copy.check()
    return done, copy.speed(done.seconds)


def verify(interface, copy):
    done = interface.verify()
    require(done.shown.startswith(f"Verification passed: {copy.rows:,} row"), done.shown)
    return done, ""


def report(interface, copy):
    done = interface.report()
    require(done.shown.rstrip().endswith("</html>") and set(copy.masks) <= set(re.findall(r"\w+", done.shown)), "the report lacks tables")
    return done, ""


def preview(interface, copy):
    table, columns = next(iter(copy.masks.items()))
    done = interface.preview(table, next(iter(columns)))
    require(done.shown and all(after and after != before for before, after in done.shown), f"the preview shows {done.shown}")
    return done, ""


def restart(interface, copy):
    copy.empty_target()
    job = copy.job()
    for table in job["data_info"]:
        table["source"]["unload_split"] = UNITS_PER_TABLE
    interface.use(job)
    interface.start()
    until(lambda: copy.share_recorded() >= KILLED_AT, share=0)
    interface.kill()
    share = copy.share_loaded()
    done = interface.restart()
    copy.check()
    return done, f"from {share:.0%}"


def subset(interface, copy):
    copy.empty_target()
    interface.use(copy.job(subset=ONE_PERCENT))
    done = interface.run()
    chosen, expected = copy.server.sql("target", "SELECT id FROM customer").split(), copy.before["customer"].rows / 100
    require(chosen and abs(len(chosen) - expected) <= 5 * expected ** 0.5, f"{len(chosen)} customers are not 1%")
    purchases = copy.server.sql(copy.source, f"SELECT count(*) FROM purchase WHERE customer_id IN ({','.join(chosen)})")
    copy.check({"customer": len(chosen), "purchase": int(purchases)})
    return done, ""


def discovery(interface, copy):
    interface.use(copy.job(data_info=[], unlisted_tables="copy"))
    done = interface.discover()
    found = {table["source"]["table_name"]: [mask["field_name"] for mask in table.get("masking_inventory", [])] for table in done.shown}
    require(found.keys() == copy.masks.keys(), f"{len(found)} tables of {len(copy.masks)} were found")
    require(all("email" in found[table] for table, columns in copy.masks.items() if "email" in columns), "an email column was missed")
    return done, ""


class Operation(NamedTuple):
    title: str
    measure: Callable
    method: str
    """What an interface needs for it."""
    share_of_run: str = ""
    """The goal, if it is held against the same interface's whole run."""
    limit: int = 0
    """Otherwise its seconds at the usual size. Ten times the tables may take ten times as long, and ten times the rows no longer."""


# In the order in which they are done: the three after the run look at its job and its result.
OPERATIONS = {
    "run": Operation("{}", run, "run"),
    "verify": Operation("{}: verify", verify, "verify", share_of_run="1"),
    "report": Operation("{}: the report", report, "report", limit=2),
    "preview": Operation("{}: preview of one table", preview, "preview", limit=2),
    "restart": Operation(f"{{}}: restart after a kill at {KILLED_AT:.0%} of the rows", restart, "restart", share_of_run="0.1 plus checking"),
    "subset": Operation("{}: subset of 1%", subset, "run", share_of_run="0.25"),
    "discovery": Operation("{}: discovery", discovery, "discover", limit=10),
}
