"""Runs a job through the command line, the REST API or the window, and says how long it took."""

import json
import os
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import contextmanager
from datetime import datetime

from servers import HERE, free_port

LAUNCHER = os.environ.get("MASKWRIGHT", HERE.parent / "maskwright")


def environment(home, java_options=""):
    options = f"{os.environ.get('MASKWRIGHT_JAVA_OPTIONS', '')} {java_options}"
    return os.environ | {"MASKWRIGHT_HOME": str(home), "MASKWRIGHT_JAVA_OPTIONS": options}


def command(home, *arguments, java_options=""):
    """Returns its standard output, its seconds and its peak resident size in MB."""
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as errors:
        began = time.monotonic()
        process = subprocess.Popen([LAUNCHER, *map(str, arguments)], stdout=output, stderr=errors, env=environment(home, java_options))
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.monotonic() - began
        output.seek(0)
        errors.seek(0)
        if status:
            raise SystemExit(errors.read() + output.read())
        return output.read(), seconds, usage.ru_maxrss // 1024


def recorded_seconds(home, number):
    execution = json.loads(command(home, "executions", number, "--json")[0])
    if execution["status"] != "SUCCEEDED":
        raise SystemExit(execution["error"])
    start, end = (datetime.fromisoformat(execution[field].rstrip("Z")) for field in ("create_time", "end_time"))
    return (end - start).total_seconds()


def build_probe(folder):
    libraries = HERE.parent / "target/launcher/current/window/*"
    subprocess.run(["javac", "-cp", libraries, "-d", folder / "probe", HERE / "WindowProbe.java"], check=True)
    (folder / "manifest").write_text("Premain-Class: WindowProbe\n")
    subprocess.run(["jar", "cfm", folder / "probe.jar", folder / "manifest", "-C", folder / "probe", "."], check=True)
    return folder / "probe.jar"


def save_job(home, job):
    """Puts a job where the window lists it."""
    for folder in home, home / "jobs":
        folder.mkdir(mode=0o700, exist_ok=True)
    (home / "jobs/job.json").write_text(json.dumps(job))
    return home / "jobs/job.json"


def press_run(home, probe):
    """Opens the window, runs the workspace's only job, and returns what the probe measured."""
    return json.loads(command(home, java_options=f"-javaagent:{probe}={int(time.time() * 1000)}")[0])


class Api:
    def __init__(self, key):
        self.key, self.port = key, free_port()
        self.opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def send(self, verb, path, body=None):
        request = urllib.request.Request(f"http://127.0.0.1:{self.port}/api{path}", body and json.dumps(body).encode(), method=verb,
                                         headers={"Content-Type": "application/json", "Authorization": f"apk {self.key}"})
        try:
            with self.opener.open(request) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            raise SystemExit(f"{verb} {path}: {error.read().decode()}") from None

    def run(self, job):
        """The seconds from the request that starts the job until its summary says that it succeeded."""
        connector = self.send("POST", "/connector-info", job["connector"])
        fields = {name: value for name, value in job.items() if name != "connector"}
        data_set = self.send("POST", "/data-sets", {"connector_id": connector["id"], **fields})
        saved = self.send("POST", "/jobs", {"name": f"job {data_set['id']}", "data_set_id": data_set["id"]})
        began = time.monotonic()
        execution = self.send("POST", "/executions", {"job_id": saved["id"]})
        while (summary := self.send("GET", f"/executions/{execution['id']}/summary"))["status"] == "RUNNING":
            time.sleep(max(0.02, (time.monotonic() - began) / 50))
        if summary["status"] != "SUCCEEDED":
            raise SystemExit(summary["error"])
        return time.monotonic() - began


@contextmanager
def serving(home, *options):
    api = Api(command(home, "api-key", "create", "bench", "--scope", "jobs", "--scope", "batch")[0].strip())
    server = subprocess.Popen([LAUNCHER, "serve", "--port", str(api.port), *map(str, options)], env=environment(home),
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        while server.poll() is None:
            try:
                api.send("GET", "/api-version")
                break
            except OSError:
                time.sleep(0.1)
        yield api
    finally:
        server.terminate()
        server.wait()
