"""The same record, as different editors and people save it."""

import pytest

from handfoot import UnreadableError, load_record

RECORD = """# Renée's table
rules = "social-club"

[[teams]]
melds = ["seven 5's", "KS KH KD"]
left = "4C"
"""
SAVED = {
    "utf-8": RECORD.encode(),
    "utf-8 with a mark": RECORD.encode("utf-8-sig"),
    "utf-16": RECORD.encode("utf-16"),
    "utf-16, big end first": ("\ufeff" + RECORD).encode("utf-16-be"),
    "utf-16 with no mark": RECORD.encode("utf-16-le"),
    "utf-16 with no mark, big end first": RECORD.encode("utf-16-be"),
    "utf-32": RECORD.encode("utf-32"),
    "windows-1252": RECORD.replace("'", "’").encode("cp1252"),
    "crlf": RECORD.replace("\n", "\r\n").encode(),
    "cr": RECORD.replace("\n", "\r").encode(),
    "no last newline": RECORD.strip().encode(),
    "an end-of-file mark": RECORD.encode() + b"\x1a",
    "upper case": RECORD.upper().encode(),
    "title case": RECORD.title().encode(),
    "curly quotes": RECORD.replace('"4C"', "“4C”").encode(),
    "hard spaces": RECORD.replace(" ", "\xa0").encode(),
    "a capital False": (RECORD + "out = False").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_it_scores_the_same(way, tmp_path):
    (tmp_path / "round.toml").write_bytes(SAVED[way])
    assert [score.total for score in load_record(tmp_path / "round.toml").score()] == [500 + 35 + 30 - 5, 0]


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\x00\x81", b"\xff\xfe\x00"])
def test_a_file_that_is_not_text(data, tmp_path):
    (tmp_path / "round.toml").write_bytes(data)
    with pytest.raises(UnreadableError, match="not a text file"):
        load_record(tmp_path / "round.toml")


@pytest.mark.parametrize("title", ["a.b.c.d.e.f.g.h.i.j", "[[[[[[[[[[", "Renée’s “♠” 王家 😀"])
@pytest.mark.parametrize("quote", ['"', "'", '"""', "'''"])
def test_what_is_in_quotes_or_a_comment_is_only_text(title, quote, tmp_path):
    (tmp_path / "round.toml").write_text(f"title = {quote}{title}{quote} # {title}\n{RECORD}", encoding="utf-8")
    assert load_record(tmp_path / "round.toml").table["title"] == title
