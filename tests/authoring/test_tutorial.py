"""docs/tutorial.md, followed to the letter."""

import os
import re
import shlex
import subprocess
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"(?:Save this as `(?P<file>\S+)`:\n\n)?```\w+\n(?P<body>.*?)```", re.DOTALL)
COMMAND = re.compile(r"^\$ (.*)\n((?:[^$].*\n)*)", re.MULTILINE)


def shell(command, given=""):
    return subprocess.run(command, shell=True, input=given, text=True, capture_output=True, check=True).stdout


def test_each_command_prints_what_the_page_shows(run, write):
    def enter(command):
        first, _, rest = command.partition(" | ")
        program, *arguments = shlex.split(first)
        if program == "cd":
            return os.chdir(*arguments) or ""
        if program != "rewrite":
            return shell(command)
        status, out, errors = run(*arguments)
        assert (status, errors) == (0, ""), command
        return shell(rest, out) if rest else out

    entered = 0
    for block in BLOCK.finditer(PAGE):
        if block["file"]:
            write(block["file"], block["body"])
        for command, shown in COMMAND.findall(block["body"]):
            pattern = ".*".join(map(re.escape, re.split(r"(?m)^\.\.\.\n| ?\.\.\. ?", shown)))
            out = enter(command)
            assert re.fullmatch(pattern, out, re.DOTALL), f"{command}\n{out}"
            entered += 1
    assert entered == PAGE.count("\n$ ")
