"""Every module of a release still imports, with the names that it had."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from characters import moved
from tests.support.server import ROOT

LISTS = sorted(Path(__file__).parent.glob("names-*.txt"))


@pytest.mark.parametrize("listing", LISTS, ids=lambda path: path.stem)
def test_a_releases_modules_have_their_names(listing):
    missing = []
    for line in listing.read_text().splitlines():
        path, _, names = line.partition(":")
        module = import_module(path)
        missing += [f"{path}.{name}" for name in names.split() if not hasattr(module, name)]
    assert missing == []


def test_an_old_path_gives_the_very_same_module():
    assert {old: import_module(old).__name__ for old in moved.MODULES} == moved.MODULES
    assert all(import_module(old) is sys.modules[new] for old, new in moved.MODULES.items())


@pytest.mark.parametrize("old", ["config.lan", "characters.downloads", "sessions.notation"])
def test_an_old_path_can_be_a_programs_first_import(old):
    subprocess.run([sys.executable, "-c", f"import {old}"], cwd=ROOT, check=True)


def test_a_name_that_never_was_is_still_an_error():
    assert not hasattr(import_module("sessions.play"), "frolicking")
