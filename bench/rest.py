"""Serves the REST API on loopback, and calls it."""

import http.client
import json
import subprocess
import time
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

from harness import require
from interfaces import command, started


class Server(NamedTuple):
    process: subprocess.Popen
    port: int
    key: str


def new_key(home, scopes):
    return command(home, "api-key", "create", "bench", "--scope", scopes).output.strip()


@contextmanager
def serving(home, key, *options):
    log = home.with_suffix(".log")
    with log.open("w") as errors, started(home, "serve", "--port", 0, *options, stdout=subprocess.PIPE, stderr=errors) as process:
        listening = process.stdout.readline()
        require(listening, log.read_text())
        yield Server(process, int(listening.split(". ")[0].rsplit(":", 1)[1]), key)


class Client:
    """One connection. Any status but 200 and 201 is a failure."""

    def __init__(self, server, headers=None):
        self.connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=600)
        self.headers = {"Authorization": f"apk {server.key}"} | (headers or {})
        self.statuses = Counter()
        self.slowest = 0.0

    def send(self, method, path, body=None):
        began = time.monotonic()
        self.connection.request(method, path, body, self.headers)
        reply = self.connection.getresponse()
        content = reply.read()
        self.slowest = max(self.slowest, time.monotonic() - began)
        self.statuses[reply.status] += 1
        require(reply.status in (200, 201), f"{method} {path}: {reply.status} {content[:300]}")
        return content

    def call(self, method, path, body=None):
        return json.loads(self.send(method, path, None if body is None else json.dumps(body).encode()))

    def create(self, resource, **body):
        return self.call("POST", f"/api/v3.0.0/{resource}", body)["id"]
