"""Each time is that of a whole process, with the start of Java."""

import json
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from interfaces import command, started
from jobs import save_job
from through import Timed


class CommandLine:
    title = "Command line"

    def __init__(self, folder):
        self.folder, self.stack = folder, ExitStack()

    def use(self, job):
        self.job, self.home = job, Path(tempfile.mkdtemp(dir=self.folder))
        self.file = save_job(self.home, job)

    def run(self):
        return self.time("run", self.file)

    def start(self):
        self.process = self.stack.enter_context(started(self.home, "run", self.file, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL))

    def kill(self):
        self.process.kill()
        self.close()

    def restart(self):
        return self.time("restart")

    def verify(self):
        return self.time("verify", "--json", read=lambda output: json.loads(output)["summary"])

    def report(self):
        return self.time("report", "--out", self.home / "report.html", read=lambda _: (self.home / "report.html").read_text())

    def preview(self, table, column):
        def pairs(output):
            return [(cell["before"], cell["after"]) for shown in json.loads(output)["tables"][0]["columns"]
                    if shown["field_name"] == column for cell in shown["cells"]]

        return self.time("preview", self.file, "--table", table, "--json", read=pairs)

    def discover(self):
        source, found = self.job["connector"]["source"]["jdbc_url"], self.home / "found.json"
        return self.time("discover", "--source", source, "--out", found, read=lambda _: json.loads(found.read_text())["data_info"])

    def close(self):
        self.stack.close()

    def time(self, *arguments, read=str):
        done = command(self.home, *arguments)
        return Timed(done.seconds, done.cpu_seconds, read(done.output), done.resident_mb)
