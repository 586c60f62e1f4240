import gc
import subprocess
import sys

from rewrite.memory import uncollected

LOOP = """
import weakref
from rewrite.memory import uncollected

class Request:
    def __init__(self):
        self.parts = [[self] for _ in range(2000)]

requests = []
for _ in range(400):
    with uncollected():
        request = Request()
    requests.append(weakref.ref(request))
print(sum(one() is not None for one in requests))
"""


def test_the_collector_is_paused_and_then_runs_again():
    with uncollected():
        with uncollected():
            pass
        assert not gc.isenabled()
    assert gc.isenabled()


def test_cycles_that_outlive_a_pause_are_still_freed():
    assert int(subprocess.run([sys.executable, "-c", LOOP], capture_output=True, check=True).stdout) < 200
