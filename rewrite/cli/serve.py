"""`rewrite serve`"""

import os
from contextlib import suppress
from importlib.util import find_spec
from typing import Annotated

from typer import Argument, Option

from rewrite.cli.options import Jobs, Labels, ModelFile, Neural, NeuralName, ParserName, Strict, chosen
from rewrite.errors import missing_extra
from rewrite.report.terminal import say


def serve(
    folder: Annotated[str, Argument(metavar="[DIR]", help="A project, with its main.rules.")] = ".",
    corpus: Annotated[
        list[str] | None, Option(metavar="PATH", help="A pair file, or a folder of them, to offer beside those in DIR.")
    ] = None,
    port: Annotated[
        int | None, Option(min=0, max=65535, metavar="N", help="By default, one that DIR always has; 0 is any.")
    ] = None,
    no_browser: Annotated[bool, Option("--no-browser", help="Only print the address.")] = False,
    model: ModelFile = None,
    parser: ParserName = None,
    neural: Neural = False,
    neural_model: NeuralName = None,
    strict: Strict = False,
    labels: Labels = None,
    jobs: Jobs = 1,
) -> None:
    """Open a page on which to edit a project's rules and see the verdicts move."""
    if not (find_spec("starlette") and find_spec("uvicorn")):
        raise missing_extra("rewrite serve", "workbench")
    import threading
    import webbrowser

    from rewrite.corpus import parse_label_map
    from rewrite.model.model import Model
    from rewrite.model.neural.files import releases
    from rewrite.parallel.workers import Workers
    from rewrite.workbench.folder import Folder
    from rewrite.workbench.lane import Settings
    from rewrite.workbench.server import Workbench

    # A bad option is refused now, and not on the page.
    Workers(jobs)
    parse_label_map(labels)
    if model:
        Model.load(model)
    asked = chosen(neural, _anchored(neural_model))
    if asked:
        releases()
    settings = Settings(_anchored(model), _anchored(parser), asked, strict, labels, jobs)
    workbench = Workbench(Folder(folder, tuple(corpus or ())), settings, port)
    say(f"The workbench of {workbench.folder.root} is at\n\n  {workbench.address(workbench.keys.token)}\n")
    say("Whoever has this address can change the project's files. Ctrl-C ends it.")
    if not no_browser:
        address = workbench.address(workbench.keys.single_use)
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        workbench.run()


def _anchored(name: str | None) -> str | None:
    """A path made absolute, since the rules run in the project's folder. Any other name stays."""
    return os.path.abspath(name) if name and os.path.exists(name) else name  # noqa: PTH100, PTH110
