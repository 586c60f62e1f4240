import html
import json
import os
import re
import shutil
import subprocess

import pytest

import rewrite

FLAGS = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update"
HELPERS = """
const every = selector => [...document.querySelectorAll(selector)].filter(one => one.checkVisibility());
const texts = selector => every(selector).map(one => one.textContent.trim().replace(/\\s+/g, " "));
const saying = (selector, words) => every(selector).find(one => one.textContent.includes(words));
const colour = selector => getComputedStyle(every(selector)[0]).getPropertyValue("--hue");
const isWide = () => document.documentElement.scrollWidth > innerWidth;
"""
HOST = """<body><script>
const heard = [];
addEventListener("message", ({ data }) => {
  if (data.seen) document.body.textContent = JSON.stringify({ ...data.seen, ...(heard.length && { heard }) });
  else heard.push(data);
});
</script>"""


@pytest.fixture(scope="session")
def recognizer():
    return rewrite.Recognizer(tracing=True)


@pytest.fixture(scope="session")
def sale(recognizer):
    return recognizer.trace("Maria bought a poodle, and it may bark.", "Maria purchased a noisy dog, and it barked.")


@pytest.fixture
def browse(tmp_path):
    """Opens a page in a frame of some width, since a window cannot be made as narrow as a phone.

    It gives the object that a script there returns, with the messages that the host `heard`, if there were any.
    """
    if not (chromium := shutil.which("chromium")):
        pytest.skip("Chromium is not installed")

    def browse(page, script, width=1280):
        seen = f"(() => {{ try {{ {HELPERS} {script} }} catch (error) {{ return {{ error: error.stack }}; }} }})()"
        page = page.replace("default-src 'none';", "default-src 'none'; script-src 'unsafe-inline';")  # For this one.
        inner = html.escape(f"{page}<script>parent.postMessage({{ seen: {seen} }}, '*')</script>")
        frame = f'<iframe width="{width}" height="800" srcdoc="{inner}"></iframe>'
        (file := tmp_path / "page.html").write_text(f'<meta charset="utf-8">{HOST}{frame}', encoding="utf-8")
        sandbox = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
        profile = f"--user-data-dir={tmp_path / 'profile'}"
        command = [
            chromium,
            *FLAGS.split(),
            *sandbox,
            profile,
            "--virtual-time-budget=1000",
            "--dump-dom",
            file.as_uri(),
        ]
        shown = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120, check=True).stdout
        seen = json.loads(html.unescape(re.search(r"<body>(.*)</body>", shown, re.DOTALL)[1]))
        assert "error" not in seen
        return seen

    return browse
