"""Puts the library into a wheel already parsed and compiled, so that the first verdict need not wait for that."""

import os
import subprocess
import sys
from tempfile import TemporaryDirectory

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PREPARE = "import sys; from rewrite.pairs.pipeline import prepare_library; prepare_library(sys.argv[1])"


class Prepare(BuildHookInterface):
    def initialize(self, version, build_data):
        self._folder = TemporaryDirectory()
        if version != "editable":  # Its rules are there to be edited, and the user's cache serves it.
            settings = os.environ | {"PYTHONHASHSEED": "0"}
            subprocess.run([sys.executable, "-Bc", PREPARE, self._folder.name], cwd=self.root, env=settings, check=True)
            build_data["force_include"][self._folder.name] = "rewrite/prepared"

    def finalize(self, version, build_data, artifact_path):
        self._folder.cleanup()
