import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from rewrite.analysis import Parser, model
from rewrite.errors import RewriteError

FOLDER = f"{model.DEFAULT}-{model.VERSION}"


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache" / name)
    monkeypatch.setattr(model, "installed", lambda name: None)
    return tmp_path / "cache/rewrite"


def test_two_fetches_at_once_leave_one_whole_model(cache, monkeypatch):
    both = threading.Barrier(2, timeout=30)

    async def download(target):
        folder = target / "site-packages" / model.DEFAULT / FOLDER
        folder.mkdir(parents=True)
        (folder / "config.cfg").write_text("whole")
        both.wait()

    monkeypatch.setattr(model, "_download", download)
    with ThreadPoolExecutor(2) as threads:
        assert set(threads.map(model.locate, [model.DEFAULT] * 2)) == {cache / FOLDER}
    assert sorted(cache.rglob("*")) == [cache / FOLDER, cache / FOLDER / "config.cfg"]


def test_no_network(cache, monkeypatch):
    def unreachable(**_):
        raise ConnectionError("no route")

    monkeypatch.setattr("rattler.Gateway", unreachable)
    with pytest.raises(RewriteError, match=r"\(no route\); connect to the network"):
        Parser().parse(["Gulls nest."])
    assert not list(cache.iterdir())


def test_a_cache_that_cannot_be_written(cache):
    cache.parent.write_text("a file where the folder should be")
    with pytest.raises(RewriteError, match="cannot store the parser model here"):
        Parser().parse(["Gulls nest."])


def test_an_installed_model_is_preferred(tmp_path, monkeypatch):
    folder = tmp_path / model.DEFAULT / FOLDER
    folder.mkdir(parents=True)
    (folder.parent / "__init__.py").touch()
    (folder / "config.cfg").touch()
    (folder / "meta.json").write_text(f'{{"version": "{model.VERSION}"}}')
    monkeypatch.syspath_prepend(tmp_path)
    assert model.locate(model.DEFAULT) == folder
    assert model.identity(model.DEFAULT) == FOLDER


@pytest.mark.parametrize("name", ["en_no_such_model", "no/such/folder", "json"])
def test_an_unknown_pipeline(name):
    with pytest.raises(RewriteError, match="there is no spaCy pipeline"):
        Parser(name).parse(["Gulls nest."])
