"""The command line: arguments in, output out. A command imports what it needs when it runs."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from rewrite.cli import (
    check,
    corpora,
    decide,
    diff,
    facts,
    graphs,
    init,
    lsp,
    serve,
    style,
    suggest,
    systems,
    test,
    trace,
    upgrade,
)
from rewrite.errors import RewriteError
from rewrite.imports import OWN_PROCESS
from rewrite.report.terminal import say, warn

COMMANDS: list[Callable[..., None]] = [
    decide.decide,
    check.check,
    trace.trace,
    trace.why,
    facts.facts,
    graphs.search,
    graphs.apply,
    corpora.evaluate,
    corpora.train,
    systems.systems,
    test.test,
    style.lint,
    style.fmt,
    diff.diff,
    suggest.suggest,
    init.init,
    serve.serve,
    lsp.lsp,
    upgrade.upgrade,
]

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)
for command in COMMANDS:
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        say(f"rewrite {version('rewrite')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Print the version.")] = False,
) -> None:
    """Decide whether a text entails a hypothesis, with rules that you can read, test and change."""


def main() -> None:
    _run(partial(app, prog_name="rewrite"))


def run_script(command: Callable[..., None]) -> None:
    """Run a function as a program of its own, with the messages and exit statuses of `rewrite`."""
    _run(partial(typer.run, command))


def _run(program: Callable[[], object]) -> None:
    gc.set_threshold(1_000_000)  # The process is ours, so it can do for every command what `uncollected` does.
    atexit.register(gc.freeze)
    OWN_PROCESS.set()
    sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115  A closed input is an empty one.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        program()
    except RewriteError as error:
        warn(error)
        sys.exit(2)
    except MemoryError:
        warn("there is not enough memory; use fewer jobs, or split the input")
        sys.exit(2)
    except OSError as error:
        warn(f"cannot write {error.filename or 'the output'} ({error.strerror}); make room, or choose another place")
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Python would flush, and fail, once more.
        sys.exit(2)
