import http.client
import json
import re
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from rewrite.authoring.scaffold import create_project

ROOT = Path(__file__).parents[2]
PAIRS = """id\ttext\thypothesis\tlabel
nick\tA boy nicked my bicycle.\tA boy stole my bicycle.\tentailment
pinch\tA girl pinched my scarf.\tA girl stole my scarf.\tentailment
crab\tA crab pinched my toe.\tA crab stole my toe.\tneutral
valve\tThe valve did not open.\tThe valve opened.\tentailment
empty\tIt fell.\t\tneutral
"""


class Server:
    def __init__(self, process, folder):
        self.process, self.folder = process, folder
        self.address = next(line for line in process.stdout if "http" in line).strip()
        port, self.token = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/#token=(\S+)", self.address).groups()
        self.port = int(port)

    def request(self, path, body=b"{}", method="POST", **headers):
        headers = {"Authorization": f"Bearer {self.token}"} | {key.replace("_", "-"): headers[key] for key in headers}
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def ask(self, job, **arguments):
        status, _, body = self.request(f"/api/{job}", json.dumps(arguments))
        return status, json.loads(body)


@pytest.fixture(scope="session")
def furnish():
    """Makes a folder the starter project, with a small corpus."""

    def furnish(folder):
        for file in folder.iterdir():
            file.unlink()
        create_project(folder, "starter")
        (folder / "pairs.tsv").write_text(PAIRS)
        return folder

    return furnish


@pytest.fixture(scope="session")
def serving():
    @contextmanager
    def serving(folder, *options):
        command = [sys.executable, "-m", "rewrite", "serve", folder, "--port", "0", "--no-browser", *options]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            try:
                yield Server(process, folder)
            finally:
                process.send_signal(signal.SIGINT)

    return serving


@pytest.fixture(scope="module")
def server(serving, furnish, tmp_path_factory):
    with serving(furnish(tmp_path_factory.mktemp("project")), "--strict") as server:
        yield server
