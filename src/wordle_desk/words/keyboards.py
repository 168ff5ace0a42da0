"""A keyboard for a list that comes without one."""

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def keyboard(words: list[str]) -> list[str]:
    """Return QWERTY if the words are written in Latin letters, then their other letters in order."""
    letters = "".join(words)
    rows = list(_QWERTY) if 2 * sum(map(str.isascii, letters)) > len(letters) else []
    others = "".join(sorted(set(letters) - set("".join(rows))))
    if rows and len(others) <= 6:  # as on European keyboards, at the rows' right ends
        return [row + others[at::3] for at, row in enumerate(rows)]
    width = max(12, -(-len(others) // 6))
    return rows + [others[at : at + width] for at in range(0, len(others), width)]
