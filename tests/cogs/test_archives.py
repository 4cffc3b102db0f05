"""Exports as files: the largest import, and the costly and the damaged are refused."""

import json
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest

from cogs.archives import MAX_PACKED_BYTES, export_file, pack, unpack
from rules.core import Refusal
from rules.export import MAX_EXPORT_BYTES, read_export
from rules.state.campaign import Campaign
from rules.state.table import Homebrew

FORMATS = Path(__file__).parents[1] / "formats"
RANKS = {"size": "town", "prosperity": "poor", "population": "steady", "defenses": "none"}
WORKER_MB = 180
READ = """
import re, sys
from cogs.archives import pack, unpack
from rules.core import Refusal
try:
    print(len(unpack(pack("c.json", sys.stdin.buffer.read()))), "rows")
except Refusal as refusal:
    print(refusal)
print(re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1])
"""


def fixture(name):
    return json.loads((FORMATS / name).read_text("utf-8"))


def as_file(document):
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def news(count):
    change = {"step": "want", "steading": "P0", "effects": ["Loses a rank"], "weight": 2}
    return {t: [change | {"story": f"{t} {n:150}"} for n in range(count)] for t in range(1, 7)}


def fullest_of_format_2():
    blank = {"place": "", "source": "", "rations": None, "strength": None, "from_tick": False}
    steadings = {
        f"p{n}": {"id": 1000 + n, "name": f"P{n}", **RANKS, "note": "😀".ljust(4000, "n")}
        | {"tags": [{"kind": "Need", "text": f"{n} {i:30}", **blank} for i in range(100)]}
        for n in range(500)
    }
    text = "😀".ljust(1000, "x")
    prose = dict.fromkeys(("description", "drive", "resources", "resists"), text)
    prose["conditions"] = [{"name": f"C{n}", "escalation": text} for n in range(10)]
    document = fixture("2.json")
    document["npcs"] += [{"id": 2000 + n, "name": f"N{n}", **prose} for n in range(190)]
    world = {"steadings": steadings, "chronicle": news(1000), "party_at": 0, "serial": 9000}
    return as_file(document | world)


def fullest_of_format_1():
    """Its ticks added tags and news without limit, and it read files of 10 MB."""
    steadings = {
        f"p{n}": {"name": f"P{n}", **RANKS}
        | {"tags": [{"kind": "Need", "text": f"{n} {i} goods"} for i in range(200)]}
        for n in range(500)
    }
    return as_file(fixture("1.json") | {"steadings": steadings, "chronicle": news(4000)})


def repeated(unit):
    return b'{"format":2,"npcs":[' + unit * (MAX_EXPORT_BYTES // len(unit) - 30) + b"0]}"


def dense_homebrew():
    effect = {"name": "A", "actions": [{"name": "B", "gain": [{"adv": 1}] * 20}] * 12}
    return as_file(fixture("2.json") | {"homebrew": {"effects": [effect] * 300}})


FILES = {
    "format 1": (fullest_of_format_1, "rows"),
    "format 2": (fullest_of_format_2, "rows"),
    "objects": (lambda: repeated(b"{},"), "more than a campaign can"),
    "numbers": (lambda: repeated(b"0,"), "more than a campaign can"),
    "wide text": (lambda: repeated(f'"😀{"x" * 9000}",'.encode()), "more than a campaign can"),
    "keys": (lambda: as_file(dict.fromkeys(range(500_000), 0)), "more than a campaign can"),
    "homebrew": (dense_homebrew, "more homebrew"),
}


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc")
@pytest.mark.parametrize("name", FILES)
def test_a_file_is_read_or_refused_within_a_small_hosts_memory(name):
    make, expected = FILES[name]
    ran = subprocess.run([sys.executable, "-c", READ], input=make(), capture_output=True)
    answer, peak_kb = ran.stdout.decode().splitlines()
    assert expected in answer
    assert int(peak_kb) >> 10 < WORKER_MB


def test_no_export_is_made_that_an_import_would_refuse():
    dense = Homebrew.model_validate(json.loads(dense_homebrew())["homebrew"])
    assert export_file(Campaign(homebrew=dense), MAX_PACKED_BYTES) is None
    some = Campaign(homebrew=dense.but(effects=dense.effects[:50]))
    assert "homebrew" in unpack(pack(*export_file(some, MAX_PACKED_BYTES)))


def test_a_file_that_does_not_compress_is_refused_before_it_is_kept():
    with pytest.raises(Refusal, match="Even compressed"):
        pack("c.json", Random(0).randbytes(MAX_PACKED_BYTES + 1))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_that_windows_saved_again_reads_the_same(encoding):
    text = (FORMATS / "2.json").read_text("utf-8")
    assert unpack(pack("a", text.encode(encoding))) == unpack(pack("a", text.encode()))


def variants(document, change):
    """For each value in it, its path and the JSON with `change` made to that value."""

    def paths(value, path):
        yield from [path] if path else []
        if isinstance(value, dict | list):
            for key in value if isinstance(value, dict) else range(len(value)):
                yield from paths(value[key], (*path, key))

    for path in paths(document, ()):
        holder = changed = deepcopy(document)
        for key in path[:-1]:
            holder = holder[key]
        holder[path[-1]] = change(holder[path[-1]])
        if changed != document:
            yield path, json.dumps(changed)


EXPORTS = pytest.mark.parametrize("name", ["1.json", "2.json"])


@EXPORTS
def test_a_number_in_quotes_is_read_as_that_number(name):
    document = fixture(name) | {"homebrew": {}}
    campaign = read_export(json.dumps(document))
    for path, text in variants(document, lambda n: str(n) if type(n) is int else n):
        assert read_export(text) == campaign, path


@EXPORTS
@pytest.mark.parametrize("wrong", ["eight", [[7]], None])
def test_a_value_of_the_wrong_type_is_refused_with_its_place(name, wrong):
    vague = []
    for path, text in variants(fixture(name), lambda _: wrong):
        try:
            read_export(text)
        except Refusal as refusal:
            vague += [path] if "something in it" in str(refusal) else []
    assert not vague
