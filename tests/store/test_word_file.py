import json
import unicodedata

import pytest

from wordle_desk.core.text import Refusal
from wordle_desk.lists.word_file import parse

WORDS = ["apple", "crème", "bread", "größe", "dance"]
LINES = "\n".join(WORDS) + "\n"
AS_KEPT = {
    "clean": LINES.encode(),
    "capitals": LINES.replace("ß", "ẞ").upper().encode(),
    "repeats and blanks": f"\n{LINES}\n  \napple\nAPPLE\n".encode(),
    "title": f"Short Words For Class Three\n\n{LINES}".encode(),
    "one-word title": f"Words\n{LINES}".encode(),
    "comment": f"# other words\n{LINES}".encode(),
    "crlf": LINES.replace("\n", "\r\n").encode(),
    "cr": LINES.replace("\n", "\r").encode(),
    "bom": LINES.encode("utf-8-sig"),
    "utf-16": LINES.encode("utf-16"),
    "utf-16 without a mark": LINES.encode("utf-16-le"),
    "utf-16-be": ("\ufeff" + LINES).encode("utf-16-be"),
    "windows-1252": LINES.encode("cp1252"),
    "decomposed": unicodedata.normalize("NFD", LINES).encode(),
    "commas": ", ".join(WORDS).encode(),
    "commas on two lines": "apple, crème, bread,\ngröße, dance".encode(),
    "title over commas": f"Class three\n{', '.join(WORDS)}".encode(),
    "spaces": " ".join(WORDS).encode(),
    "spaces on two lines": "apple crème bread\ngröße dance".encode(),
    "title over spaces": f"My spelling words\n{' '.join(WORDS)}".encode(),
    "numbered": "".join(f"{n}. {word}\n" for n, word in enumerate(WORDS, 1)).encode(),
    "csv": ("word,level\n" + "".join(f"{word},tough\n" for word in WORDS)).encode(),
    "csv of counts": ("entry;count\n" + "".join(f"{word};12\n" for word in WORDS)).encode(),
    "csv with no heading": "".join(f'"{word}","a sweet, small thing"\n' for word in WORDS).encode(),
    "csv with an index": "".join(f"{n}\t{word}\n" for n, word in enumerate(WORDS)).encode(),
    "meanings after a colon": "".join(f"{word}: a sweet, small thing\n" for word in WORDS).encode(),
    "meanings after a dash": "".join(f"{word} - sweet thing to share\n" for word in WORDS).encode(),
    "meanings in brackets": "".join(f"{word} (sweet)\n" for word in WORDS).encode(),
    "one-word meanings": "".join(f"{word} = thing\n" for word in WORDS).encode(),
    "one meaning": LINES.replace("bread", "bread: baked dough").encode(),
    "title with a colon": f"Spelling list: Class three, autumn\n{LINES}".encode(),
    "labels": "Week 1: apple, crème, bread\nWeek 2: größe dance".encode(),
    "labels in quoted cells": '"Week 1: apple","crème","bread"\n"Week 2: größe","dance"'.encode(),
    "topics": "Food: apple, crème, bread\nOther: größe, dance".encode(),
    "labels with no colon": "Week 1 apple crème bread\nWeek 2 größe dance".encode(),
    "labels on their own lines": "Week 1\napple\ncrème\nbread\nWeek 2\ngröße\ndance".encode(),
    "csv of labelled rows": "Week 1,apple,crème,bread\nWeek 2,größe,dance,".encode(),
    "csv of labelled cells": 'Week,Words\n1,"apple, crème, bread"\n2,"größe, dance"'.encode(),
    "csv of labelled columns": "Week 1,Week 2,Week 3\napple,crème,bread\ngröße,dance,".encode(),
    "csv with the words last": ("Month;Spelling\n" + "".join(f"March;{word}\n" for word in WORDS)).encode(),
    "comments after words": "".join(f"{word} # maybe later\n" for word in WORDS).encode(),
    "json": json.dumps(WORDS).encode(),
    "json objects": json.dumps({"list": [{"word": word} for word in WORDS]}).encode("utf-16"),
}


@pytest.mark.parametrize("form", AS_KEPT)
def test_a_file_as_people_keep_it_reads_like_the_clean_one(form):
    found = parse(AS_KEPT[form], 5)
    assert (found.words, found.capitalised) == (WORDS, set())


def test_a_csv_file_of_two_word_columns_gives_the_first():
    assert parse(b"apple,fruit\nbread,baked\n", 5, table=True).words == ["apple", "bread"]


def test_what_is_skipped_is_counted_by_its_reason():
    found = parse(b"apple\ncat\napple\nit's\nice cream\nParis\nBread\nbread\nmoist\n", 5)
    assert found.skipped == {
        "not 5 letters long": ["cat"],
        "a repeat": ["apple", "bread"],
        "not a plain word": ["it's", "ice cream"],
    }
    assert found.capitalised == {"paris"}


def test_another_code_page_is_asked_for_and_not_guessed():
    data = "книга\nслово\n".encode("cp1251")
    with pytest.raises(Refusal, match="--encoding"):
        parse(data, 5)
    assert parse(data, 5, "cp1251").words == ["книга", "слово"]
