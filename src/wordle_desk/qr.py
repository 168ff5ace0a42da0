"""A link as a QR code, in half blocks."""

from itertools import zip_longest

LONGEST = 2953  # bytes, which the largest code holds
_MARGIN = 2  # modules. The standard asks for four, but then no link would fit in 24 lines


def lines(link: str, is_page_light: bool = False) -> list[str]:
    """Return the code for text that is light on dark, or else dark on light."""
    import segno

    modules = segno.make(link, error="L", micro=False, boost_error=False).matrix_iter(border=_MARGIN)
    inked = [[bool(module) == is_page_light for module in row] for row in modules]
    pairs = zip_longest(inked[::2], inked[1::2], fillvalue=inked[0])
    return ["".join(" ▄▀█"[2 * top + bottom] for top, bottom in zip(*pair, strict=True)) for pair in pairs]
