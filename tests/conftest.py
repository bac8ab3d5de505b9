import gc
import json
import os
import sys
from unittest.mock import patch

import pytest
from hypothesis import settings
from textual._compositor import Compositor
from textual.geometry import NULL_REGION

from casino_tui.cli import main
from casino_tui.ui.kit.drawing import Drawing
from scripts.stage import private_home

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Without cached byte-code, each program that a test starts would compile the whole package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
gc.set_threshold(100_000)  # Screens make many small objects, so collect less often.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

if sys.platform == "win32":  # These need a pseudo-terminal, or hold what Linux draws.
    collect_ignore = [
        "cli/test_real_terminal.py",
        "cli/test_shell_and_link.py",
        "ui/test_internals.py",
        "ui/test_scenes.py",
    ]


def pytest_configure(config):
    if hasattr(config, "workerinput"):  # Nobody sees a worker's summary, which is slow to make.
        config.option.no_summary = True


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests live to the end, so no collection need visit them.


def pytest_sessionfinish():
    gc.collect()
    gc.freeze()  # pytest is about to collect five more times.


@pytest.fixture(autouse=True)
def _away_from_home(tmp_path):
    """Every test runs in its own folder, with its own home."""
    start = os.getcwd()  # noqa: PTH109
    os.chdir(tmp_path)
    with patch.dict(os.environ, private_home(tmp_path / "home"), clear=True):
        yield
    os.chdir(start)


@pytest.fixture(autouse=True)
def _no_composing(monkeypatch):
    """A headless app would compose every frame, only to throw it away."""

    def render_update(compositor, **_):
        compositor._dirty_regions.clear()
        for drawing in compositor.root.query(Drawing) if compositor.root else ():
            drawing.render_lines(NULL_REGION)  # It still fits its canvas to a new size.

    monkeypatch.setattr(Compositor, "render_update", render_update)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main(arguments)
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def as_json(run):
    def as_json(*arguments):
        status, out, _ = run(*arguments, "--json")
        assert status == 0
        return json.loads(out)

    return as_json
