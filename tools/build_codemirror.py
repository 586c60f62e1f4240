"""Build the workbench's copy of CodeMirror, and its file of licences. This needs Node and npm; users need neither.

    python tools/build_codemirror.py

Every package is pinned, the indirect ones too, so the same bytes come out each time.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

STATIC = Path(__file__).parents[1] / "rewrite/workbench/static"
BUNDLER = {"esbuild": "0.28.2"}
PACKAGES = {
    "@codemirror/autocomplete": "6.20.4",
    "@codemirror/commands": "6.11.2",
    "@codemirror/language": "6.13.1",
    "@codemirror/lint": "6.9.8",
    "@codemirror/merge": "6.13.0",
    "@codemirror/search": "6.7.3",
    "@codemirror/state": "6.7.6",
    "@codemirror/streamparser": "6.0.0",
    "@codemirror/view": "6.44.5",
    "@lezer/common": "1.5.7",
    "@lezer/highlight": "1.2.5",
    "@lezer/lr": "1.4.14",
    "@marijn/find-cluster-break": "1.0.4",
    "crelt": "1.0.7",
    "style-mod": "4.1.5",
    "w3c-keyname": "2.2.8",
}
EXPORTS = {
    "autocomplete": "autocompletion",
    "commands": "defaultKeymap, history, historyKeymap, isolateHistory",
    "language": "bracketMatching",
    "lint": "lintGutter, setDiagnostics",
    "merge": "unifiedMergeView",
    "search": "search, searchKeymap",
    "state": "Compartment, EditorState",
    "view": "Decoration, EditorView, ViewPlugin, highlightSpecialChars, hoverTooltip, keymap, lineNumbers",
}
BANNER = "// CodeMirror, built by tools/build_codemirror.py. Its licences are in codemirror.txt."


def main() -> None:
    if not (npm := shutil.which("npm")):
        sys.exit("npm is not installed; install Node")
    entry = "".join(f'export {{ {names} }} from "@codemirror/{name}";\n' for name, names in EXPORTS.items())
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "package.json").write_text(json.dumps({"dependencies": PACKAGES | BUNDLER}))
        Path(scratch, "entry.js").write_text(entry)
        subprocess.run([npm, "install", "--no-package-lock", "--ignore-scripts", "--no-audit"], cwd=scratch, check=True)
        options = "--bundle", "--minify", "--format=esm", f"--banner:js={BANNER}", f"--outfile={STATIC}/codemirror.js"
        subprocess.run([npm, "exec", "--offline", "--", "esbuild", "entry.js", *options], cwd=scratch, check=True)
        licences: dict[str, list[str]] = {}
        for name, version in PACKAGES.items():
            text = Path(scratch, "node_modules", name, "LICENSE").read_text(encoding="utf-8")
            licences.setdefault(text.strip(), []).append(f"{name} {version}\n")
    notices = (f"{''.join(names)}\n{text}\n" for text, names in licences.items())
    (STATIC / "codemirror.txt").write_text("\n----\n\n".join(notices), encoding="utf-8")


if __name__ == "__main__":
    main()
