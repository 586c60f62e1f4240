import pytest

import rewrite


@pytest.fixture(scope="session")
def recognizer():
    return rewrite.Recognizer(tracing=True)


@pytest.fixture(scope="session")
def sale(recognizer):
    return recognizer.trace("Maria bought a poodle, and it may bark.", "Maria purchased a noisy dog, and it barked.")
