"""The kana table, and romaji as a Japanese input method reads it."""

import unicodedata

VOWELS = "aiueo"
_ROWS = {
    "": "あいうえお", "k": "かきくけこ", "s": "さしすせそ", "t": "たちつてと", "n": "なにぬねの",
    "h": "はひふへほ", "m": "まみむめも", "y": "や ゆ よ", "r": "らりるれろ", "w": "わ   を",
}  # fmt: skip
_MARKED_ROWS = {
    "g": "がぎぐげご", "z": "ざじずぜぞ", "d": "だぢづでど", "b": "ばびぶべぼ", "p": "ぱぴぷぺぽ",
    "x": "ぁぃぅぇぉ", "l": "ぁぃぅぇぉ", "xy": "ゃぃゅぇょ", "ly": "ゃぃゅぇょ", "c": "かしくせこ",
}  # fmt: skip
_FULL_SIZE = str.maketrans("ぁぃぅぇぉゃゅょっゎ", "あいうえおやゆよつわ")
_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_PLACES = {kana: (row, vowel) for row, line in _ROWS.items() for vowel, kana in zip(VOWELS, line, strict=True)}


def _romaji() -> dict[str, str]:
    table = {
        row + vowel: kana
        for row, line in (_ROWS | _MARKED_ROWS).items()
        for vowel, kana in zip(VOWELS, line, strict=True)
        if kana != " "
    }
    for row in "kstnhmrgzdbp":
        table |= {f"{row}y{vowel}": table[row + "i"] + table["xy" + vowel] for vowel in VOWELS}
    for row, kana in {
        "sh": "し",
        "ch": "ち",
        "j": "じ",
        "jy": "じ",
        "cy": "ち",
        "th": "て",
        "dh": "で",
    }.items():
        table |= {row + vowel: kana + table["xy" + vowel] for vowel in VOWELS}
    for row, kana in {"f": "ふ", "v": "ゔ", "ts": "つ", "wh": "う", "q": "く"}.items():
        table |= {row + vowel: kana + table["x" + vowel] for vowel in "aieo"} | {row + "u": kana}
    return table | {
        "shi": "し", "chi": "ち", "ji": "じ", "wi": "うぃ", "we": "うぇ", "ye": "いぇ", "twu": "とぅ", "dwu": "どぅ",
        "xtu": "っ", "ltu": "っ", "xtsu": "っ", "ltsu": "っ", "nn": "ん", "n'": "ん", "xn": "ん", "-": "ー",
    }  # fmt: skip


ROMAJI = _romaji()
_BEGINNINGS = {spelling[:end] for spelling in ROMAJI for end in range(1, len(spelling))} | {"tc"}


def hiragana(text: str) -> str:
    """Return the text with katakana, of either width, as hiragana."""
    return unicodedata.normalize("NFKC", text).translate(_HIRAGANA)


def base(kana: str) -> str:
    """Return the kana at full size and without its voicing mark."""
    return unicodedata.normalize("NFD", kana)[0].translate(_FULL_SIZE)


def place(kana: str) -> tuple[str, str] | None:
    """Return the kana's consonant row and vowel; ん and ー have neither."""
    return _PLACES.get(base(kana))


def compose(text: str) -> tuple[str, str]:
    """Return the text as hiragana, and the romaji at its end that is not yet a kana."""
    done = pending = ""
    for letter in hiragana(text):
        pending += letter
        while pending and pending not in _BEGINNINGS:
            if pending in ROMAJI:
                done, pending = done + ROMAJI[pending], ""
                continue
            if pending[0] == "n" or pending[:2] in ("mb", "mp"):
                done += "ん"
            elif pending[0] in _BEGINNINGS and pending.startswith((pending[0] * 2, "tch")):
                done += "っ"
            else:
                done += pending[0]
            pending = pending[1:]
    return done, pending
