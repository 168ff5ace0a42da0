"""Letters five dots wide and six tall, for the largest tiles. Each number is a row of dots, in base 32."""

_DOTS = {
    "A": "ehhvhh", "B": "uhuhhu", "C": "ehgghe", "D": "uhhhhu", "E": "vguggv", "F": "vguggg", "G": "fgjhhe",
    "H": "hhvhhh", "I": "e4444e", "J": "1111he", "K": "hisihh", "L": "gggggv", "M": "hrlhhh", "N": "hpljhh",
    "O": "ehhhhe", "P": "uhhugg", "Q": "ehhlid", "R": "uhhuih", "S": "fge11u", "T": "v44444", "U": "hhhhhe",
    "V": "hhhha4", "W": "hhhlrh", "X": "ha4ahh", "Y": "hha444", "Z": "v248gv",
    "0": "ehhhhe", "1": "4c444e", "2": "eh168v", "3": "u1e11u", "4": "26av22", "5": "vgu11u", "6": "eguhhe",
    "7": "v12444", "8": "ehehhe", "9": "ehhf1e", "+": "44v440", "-": "00v000", "*": "le4el0", "/": "122488",
    "=": "0v0v00",
}  # fmt: skip
LETTERS = frozenset(_DOTS)


def glyph_line(letter: str, line: int) -> str:
    """Return one of the letter's three lines, two dots to a character."""
    top, bottom = (int(row, 32) for row in _DOTS[letter][2 * line : 2 * line + 2])
    return "".join(" ▄▀█"[(top >> dot & 1) * 2 + (bottom >> dot & 1)] for dot in range(4, -1, -1))
