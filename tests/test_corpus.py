"""The corpus: every case still shows its fault, and what is derived from it is up to date."""

import json

import pytest
from conftest import ROOT, require

CORPUS = ROOT / "corpus"


@pytest.mark.parametrize("target", sorted(path.name for path in CORPUS.iterdir() if path.is_dir()))
def test_corpus_replays_as_known(abide, target):
    cases = [json.loads(path.read_text()) for path in (CORPUS / target).glob("*.json")]
    programs = {entry["cc"].split()[0] for case in cases for entry in case["toolchains"]}
    require(*programs - {"libffi"})  # a library, whose absence abide reports itself
    report = abide.json("replay", CORPUS / target, "--known", CORPUS / "known.yaml", status=0)

    assert {found["id"] for found in report["findings"]} >= {case["id"] for case in cases}
    assert report["fixed"] == []
    page = (ROOT / "docs" / "corpus.md").read_text()
    assert all(f"| {case['id'].rpartition('-')[2]} |" in page for case in cases)
