"""Every module of a release still imports, with the names that it had."""

import inspect
import pkgutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from characters import moved
from tests.support.server import ROOT

HERE = Path(__file__).parent
LISTS = {"1.0.0": HERE / "kept-1.0.0/names.txt"} | {
    path.parent.name: path for path in sorted(HERE.glob("[0-9]*/names.txt"))
}


@pytest.mark.parametrize("listing", LISTS.values(), ids=LISTS)
def test_a_releases_modules_have_their_names(listing):
    missing = []
    for line in listing.read_text().splitlines():
        path, _, names = line.partition(":")
        module = import_module(path)
        missing += [f"{path}.{name}" for name in names.split() if not hasattr(module, name)]
    assert missing == []


def still_takes(offered, parameters):
    """`/` marks a parameter that goes only by place, `*` only by name, and `=` a default."""
    signature = inspect.signature(offered)
    in_order = [each.strip("/=") for each in parameters if "*" not in each]
    by_name = dict.fromkeys(each.strip("*=") for each in parameters if "*" in each)
    needed = [each for each in parameters if "=" not in each]
    try:
        signature.bind(
            *(each for each in needed if "/" in each),
            **dict.fromkeys(each.strip("*") for each in needed if "/" not in each),
        )
        bound = signature.bind(*in_order, **by_name).arguments
    except TypeError:
        return False
    return all(bound.get(name, name) == name for name in in_order)


def test_what_1_0_0_offered_can_be_called_in_the_same_ways():
    broken = []
    for line in (HERE / "kept-1.0.0/signatures.txt").read_text().splitlines():
        name, _, parameters = line.rstrip(")").partition("(")
        offered = pkgutil.resolve_name(name)
        if parameters and not still_takes(offered, parameters.split(", ")):
            broken.append(line)
    assert broken == []


def test_an_old_path_gives_the_very_same_module():
    assert {old: import_module(old).__name__ for old in moved.MODULES} == moved.MODULES
    assert all(import_module(old) is sys.modules[new] for old, new in moved.MODULES.items())


@pytest.mark.parametrize("old", ["config.lan", "characters.downloads", "sessions.notation"])
def test_an_old_path_can_be_a_programs_first_import(old):
    subprocess.run([sys.executable, "-c", f"import {old}"], cwd=ROOT, check=True)


def test_a_name_that_never_was_is_still_an_error():
    assert not hasattr(import_module("sessions.play"), "frolicking")
