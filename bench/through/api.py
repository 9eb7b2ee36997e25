"""Each time runs from the request until a reply holds the result. One server takes job after job, as a real one does."""

from contextlib import ExitStack

from harness import require, until
from rest import Client, new_key, serving
from through import timed


class Api:
    title = "API"

    def __init__(self, folder):
        self.folder, self.home, self.stack, self.server = folder, folder / "served", ExitStack(), None
        self.key = new_key(self.home, "jobs")

    def use(self, job):
        self.connector = self.client().create("connector-info", **job["connector"])
        if job["data_info"]:
            fields = {name: value for name, value in job.items() if name != "connector"}
            data_set = self.client().create("data-sets", connector_id=self.connector, **fields)
            self.job = self.client().create("jobs", name=f"job {data_set}", data_set_id=data_set)

    def run(self):
        return self.time(self.start, self.finished)

    def start(self):
        self.execution = f"/api/executions/{self.client().create('executions', job_id=self.job)}"

    def kill(self):
        self.server.process.kill()
        self.close()

    def restart(self):
        return self.time(lambda: self.client().send("PUT", f"{self.execution}/restart"), self.finished)

    def verify(self):
        return self.time(lambda: self.client().call("POST", f"{self.execution}/verification")["summary"])

    def report(self):
        return self.time(lambda: self.client().send("GET", f"{self.execution}/report").decode())

    def discover(self):
        def found():
            return self.ended(f"/api/discoveries/{self.client().create('discoveries', connector_id=self.connector)}")["data_set_id"]

        done = self.time(found)
        return done._replace(shown=self.client().call("GET", f"/api/data-sets/{done.shown}")["data_info"])

    def close(self):
        self.server = None
        self.stack.close()

    def serve(self):
        self.server = self.server or self.stack.enter_context(serving(self.home, self.key, "--data", self.folder / "files"))
        return self.server

    def client(self):
        """A new connection each time, since the server closes one that waits for long."""
        return Client(self.serve())

    def finished(self):
        return self.ended(f"{self.execution}/summary")

    def ended(self, path):
        reply = until(lambda: (now := self.client().call("GET", path))["status"] != "RUNNING" and now, share=0.02)
        require(reply["status"] == "SUCCEEDED", reply.get("error"))
        return reply

    def time(self, *steps):
        return timed(self.serve().process, lambda: [step() for step in steps][-1])
