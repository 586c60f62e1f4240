"""`rewrite serve` in a process of its own, over HTTP."""

import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from rewrite.workbench.guard import ENTRANCE, MAX_REQUEST, Keys
from rewrite.workbench.jobs import JOBS


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Authorization": ""}, 401),
        ({"Authorization": "Bearer caf\xe9"}, 401),
        ({"Host": "rebound.example:{port}"}, 403),
        ({"Host": "127.0.0.1:1"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Content_Length": str(MAX_REQUEST + 1)}, 413),
    ],
)
def test_a_stranger_saves_nothing(server, headers, status):
    body = b'{"name": "new.rules", "text": "", "version": ""}'
    headers = {name: value.format(port=server.port) for name, value in headers.items()}
    assert server.request("/api/save", body, **headers)[0] == status
    assert not (server.folder / "new.rules").exists()


def test_the_page_holds_no_secret_and_may_load_nothing_foreign(server):
    here = f"localhost:{server.port}"
    status, headers, body = server.request("/", None, "GET", Authorization="", Host=here, Origin=f"http://{here}")
    assert status == 200 and server.token.encode() not in body and server.folder.name.encode() not in body
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
        headers["Content-Security-Policy"].split("; ")
    )
    assert "sandbox allow-scripts;" in server.request("/frame.html", None, "GET")[1]["Content-Security-Policy"]
    assert server.request("/../server.py", None, "GET")[0] == 404


def test_the_browsers_pass_buys_the_token_once_and_nothing_else():
    keys = Keys()
    key = keys.single_use
    assert [keys.admit(key, path) for path in ("/api/save", ENTRANCE, ENTRANCE)] == [False, True, False]


def test_a_stale_save_is_a_conflict(server):
    status, reply = server.ask("save", name="main.rules", text="", version="stale")
    assert status == 409 and "nothing was written" in reply["error"]["message"]


@pytest.mark.parametrize("body", ["[", "[]", "{}", '{"name": "a\\u0000.rules"}', '{"name": "\\ud800.rules"}'])
def test_a_bad_request_gets_a_message(server, body):
    status, _, reply = server.request("/api/read", body)
    assert status == 400 and b'"message"' in reply


def test_a_name_that_is_too_long_gets_a_message(server):
    assert server.ask("save", name="a" * 300 + ".rules", text="", version="")[0] == 400


def test_every_job_has_a_lane(server):
    assert sorted(server.ask("project")[1]["result"]["jobs"]) == sorted(JOBS)


def test_bad_options_are_refused_at_the_start(run, write, server):
    assert run("serve")[::2] == (
        2,
        ".: there is no main.rules here; name a project's folder, or start one with rewrite init\n",
    )
    write("main.rules", "")
    for options, cause in [
        (["--port", str(server.port)], "cannot listen on port"),
        (["--corpus", "missing.tsv"], "missing.tsv: there is no such file"),
        (["--model", "missing.yaml"], "missing.yaml: cannot read it"),
        (["--jobs", "0"], "not a number of jobs"),
    ]:
        status, _, errors = run("serve", "--no-browser", *options)
        assert status == 2 and cause in errors


@contextmanager
def stuck(server):
    """A job that never ends, since its corpus is a pipe that says nothing."""
    os.mkfifo(pipe := server.folder / "pipe.tsv")
    with ThreadPoolExecutor() as pool:
        reply = pool.submit(server.ask, "corpus", name=pipe.name, against="library")
        with pipe.open("wb", buffering=0) as writer:  # It opens once the job reads.
            yield reply
            reply.result()
            with pytest.raises(BrokenPipeError):  # The reader is gone.
                for _ in range(100):
                    writer.write(b"\n")
                    time.sleep(0.05)
    pipe.unlink()


@pytest.mark.slow
def test_a_job_is_stopped_while_the_editor_goes_on(server):
    with stuck(server) as reply:
        assert server.ask("complete", name="main.rules", line=1, column=1)[1]["result"]
        server.ask("stop")
        assert reply.result()[1]["stopped"]
    assert "cannot read it" in server.ask("corpus", name="gone.tsv", against="library")[1]["error"]["message"]


@pytest.mark.slow
def test_an_interrupt_ends_the_server_and_its_jobs(serving, furnish, tmp_path):
    with serving(furnish(tmp_path)) as server, stuck(server):
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(60) == 0
