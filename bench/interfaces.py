"""Starts the product, and says what it took. MASKWRIGHT names another command than the checkout's."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from harness import HERE, require

LAUNCHER = os.environ.get("MASKWRIGHT", HERE.parent / "maskwright")


class Finished(NamedTuple):
    output: str
    seconds: float
    resident_mb: int
    cpu_seconds: float


@contextmanager
def running(words, **options):
    """A process that does not outlive the block."""
    with subprocess.Popen(list(map(str, words)), text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(5)
            except subprocess.TimeoutExpired:
                process.kill()


def started(home, *arguments, java_options="", variables=None, **streams):
    options = f"{os.environ.get('MASKWRIGHT_JAVA_OPTIONS', '')} {java_options}"
    return running([LAUNCHER, *arguments], **streams,
                   env=os.environ | {"MASKWRIGHT_HOME": str(home), "MASKWRIGHT_JAVA_OPTIONS": options} | (variables or {}))


def command(home, *arguments, java_options=""):
    # A child starts with its parent's peak of resident memory, so that is reset.
    Path("/proc/self/clear_refs").write_text("5")
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.monotonic()
        with started(home, *arguments, java_options=java_options, stdout=output, stderr=errors) as process:
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.monotonic() - began
        output.seek(0)
        errors.seek(0)
        said = output.read()
        require(status == 0, errors.read()[-2000:] + said[:2000])
    return Finished(said, seconds, usage.ru_maxrss // 1024, usage.ru_utime + usage.ru_stime)


def build(folder):
    """The checkout's launcher builds at its first start, which no figure should include."""
    command(folder / "unused", "--version")


def cpu_seconds(process):
    """Of a process that still runs: its own, and that of the children which it has waited for."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def recorded_seconds(home, number):
    execution = json.loads(command(home, "executions", number, "--json").output)
    require(execution["status"] == "SUCCEEDED", execution.get("error"))
    start, end = (datetime.fromisoformat(execution[field].rstrip("Z")) for field in ("create_time", "end_time"))
    return (end - start).total_seconds()


def build_probe(folder, name="WindowProbe"):
    """Makes a Java agent for the window. JavaFX comes from the checkout's build, or from CLASSPATH."""
    libraries = f"{HERE.parent}/target/launcher/current/window/*:{os.environ.get('CLASSPATH', '')}"
    subprocess.run(["javac", "-proc:none", "-cp", libraries, "-d", folder / name, HERE / f"{name}.java"], check=True)
    (folder / "manifest").write_text(f"Premain-Class: {name}\n")
    subprocess.run(["jar", "cfm", folder / f"{name}.jar", folder / "manifest", "-C", folder / name, "."], check=True)
    return folder / f"{name}.jar"


def press_run(home, probe):
    """Opens the window, runs the workspace's only job, and returns what the probe measured."""
    return json.loads(command(home, java_options=f"-javaagent:{probe}={int(time.time() * 1000)}").output)
