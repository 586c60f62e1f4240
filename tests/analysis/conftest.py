import pytest

from rewrite.analysis import Parser


@pytest.fixture(scope="package")
def parser():
    return Parser()
