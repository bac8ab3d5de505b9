"""What a release promised still holds. The files come from `scripts/pin_release.py`."""

import json
from functools import cache

import pytest

from scripts.pin_release import promises
from tests.support import DATA

RELEASES = {path.stem: json.loads(path.read_bytes()) for path in DATA.glob("release-*.json")}


promises_now = cache(promises)  # Not a module's fixture, which would run outside the private home.


@pytest.mark.parametrize("release", RELEASES)
def test_flags_json_and_seeded_deals(release):
    then, now = RELEASES[release], promises_now()
    for part in ("flags", "json"):
        lost = {command: set(old) - set(now[part][command]) for command, old in then[part].items()}
        assert {command: gone for command, gone in lost.items() if gone} == {}
    assert {name: now["deals"][name] for name in then["deals"]} == then["deals"]
