"""What a release promised still holds. The files come from `scripts/pin_release.py`."""

import json
from functools import cache
from importlib import import_module

import pytest

from scripts.api_reference import PUBLIC
from scripts.pin_release import promises
from tests.support import DATA

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in DATA.glob("release-*.json")}


def still_takes(old, new):
    """Whether every call that fitted the old parameters fits the new, and means the same."""
    if old is None or new is None:
        return old is None
    by_name = {each.partition("=")[0].lstrip("*"): each for each in new}
    for place, each in enumerate(old):
        now = by_name.pop(each.partition("=")[0].lstrip("*"), "")
        is_same = now in (each, each.lstrip("*")) or now.startswith(f"{each}=")
        if not is_same or not (each.startswith("*") or new[place] == now):
            return False
    return all("=" in each for each in by_name.values())


@pytest.mark.parametrize(
    ("new", "holds"),
    [
        (["a", "b=1", "c=2"], True),
        (["a=0", "b=1"], True),
        (["a"], False),
        (["a", "b=2"], False),
        (["a", "c=2", "b=1"], False),
        (["a", "b=1", "*c"], False),
        (["a", "*b=1"], False),
    ],
)
def test_which_changes_of_signature_are_breaks(new, holds):
    assert still_takes(["a", "b=1"], new) is holds


promises_now = cache(promises)  # Not a module's fixture, which would run outside the private home.


@pytest.mark.parametrize("release", RELEASES)
def test_names_signatures_flags_json_and_seeded_deals(release):
    then, now = RELEASES[release], promises_now()
    names = now["signatures"]
    broken = {
        name: names.get(name, "gone")
        for name, old in then["signatures"].items()
        if name not in names or not still_takes(old, names[name])
    }
    assert broken == {}
    for part in ("flags", "json"):
        lost = {command: set(old) - set(now[part][command]) for command, old in then[part].items()}
        assert {command: gone for command, gone in lost.items() if gone} == {}
    assert {name: now["deals"][name] for name in then["deals"]} == then["deals"]


@pytest.mark.parametrize("name", PUBLIC)
def test_dir_lists_every_public_name(name):
    module = import_module(name)
    assert set(module.__all__) <= set(dir(module))
