"""Each time runs from the press of a button in the real window until the result is laid out there."""

import json
import os
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from harness import require, until
from interfaces import build_probe, running, started
from jobs import save_job
from through import timed

SECONDS_TO_FIND_A_BUTTON = 1

# Makes a script the desktop's browser, which only notes the page that it is given.
BROWSER = {
    "mimeapps.list": "[Default Applications]\ntext/html=bench.desktop\nx-scheme-handler/file=bench.desktop\n",
    "applications/bench.desktop": '[Desktop Entry]\nType=Application\nName=Bench\nExec=sh "{}/browser" %f\n',
    "browser": 'echo "$1" >"$MASKWRIGHT_HOME/opened"\n',
}


@contextmanager
def display():
    """The user's own, or else a virtual one."""
    if "DISPLAY" in os.environ:
        yield
        return
    with running("Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1280x720x24".split(),
                 stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
        yield


class Window:
    title = "Window"

    def __init__(self, folder):
        self.folder, self.stack = folder, ExitStack()
        self.agent = build_probe(folder, "WindowRemote")
        self.desktop = folder / "desktop"
        (self.desktop / "applications").mkdir(parents=True)
        for name, text in BROWSER.items():
            (self.desktop / name).write_text(text.format(self.desktop))

    def use(self, job):
        self.home = Path(tempfile.mkdtemp(dir=self.folder))
        self.file = save_job(self.home, job)
        self.open()

    def run(self):
        return self.time("#jobs-run", self.finished)

    def start(self):
        self.do("press", "#jobs-run")

    def kill(self):
        self.process.kill()
        self.close()

    def restart(self):
        self.open()
        return self.time("#jobs-restart", self.finished)

    def verify(self):
        self.open_execution()
        self.do("show", "#verification-tab")
        return self.time("#execution-verify", lambda: self.result("#verification-headline", "#verification-tab .notice-text", "Verification"))

    def report(self):
        """Ends when the browser is handed the page."""
        self.open_execution()
        opened = self.home / "opened"
        done = self.time("#execution-report", lambda: until(lambda: opened.exists() and opened.read_text().strip()))
        return done._replace(shown=Path(done.shown).read_text())

    def preview(self, table, column):
        self.open_inventory()
        self.do("select", "#inventory-grid", f"{table}.{column}")
        return self.time("#inventory-command-values", lambda: self.result(".sample-after", "#inventory-inspector .field-error")
                         and list(zip(self.texts(".sample-before"), self.texts(".sample-after"))))

    def discover(self):
        self.open_inventory()
        done = self.time("#inventory-discover", lambda: self.result("#inventory-status", ".inventory .danger .notice-text"))
        self.do("press", "#job-save")
        return done._replace(shown=until(lambda: json.loads(self.file.read_text()).get("data_info")))

    def close(self):
        self.stack.close()

    def open(self):
        self.close()
        self.process = self.stack.enter_context(started(
            self.home, java_options=f"-javaagent:{self.agent}", variables={"XDG_CONFIG_HOME": self.desktop, "XDG_DATA_HOME": self.desktop},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self.stack.enter_context((self.home / "errors").open("w"))))
        self.do("find", "#jobs-run")
        time.sleep(SECONDS_TO_FIND_A_BUTTON)

    def go_to(self, screen):
        if self.process.poll() is not None:
            self.open()
        self.do("press", f"#sidebar-{screen}")

    def open_execution(self):
        self.go_to("executions")
        if not self.ask("find", "#execution"):
            self.do("press", "#history-open")

    def open_inventory(self):
        self.go_to("jobs")
        self.do("press", "#jobs-open")
        self.do("show", "#tab-inventory")
        time.sleep(SECONDS_TO_FIND_A_BUTTON)

    def finished(self):
        title = until(lambda: self.texts("#execution .notice-title"))
        require(title == ["Finished"], " ".join(title + self.texts("#execution .notice-text")))

    def result(self, selector, failure, beginning=""):
        def shown():
            fault = self.texts(failure)
            require(not fault, " ".join(fault))
            return next((text for text in self.texts(selector) if text.startswith(beginning)), None)

        return until(shown)

    def time(self, button, wait):
        def work():
            self.do("press", button)
            shown = wait()
            self.do("layout", ".root")
            return shown

        self.do("find", button)
        return timed(self.process, work)

    def do(self, *order):
        until(lambda: self.ask(*order))

    def texts(self, selector):
        return self.ask("read", selector)

    def ask(self, *order):
        print(*order, sep="\t", file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        require(answer, f"The window has closed. {(self.home / 'errors').read_text()[-2000:]}")
        return [text for text in answer.rstrip("\n").split("\t") if text]
