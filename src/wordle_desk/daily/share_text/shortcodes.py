"""Emoji that an app writes as :names:."""

import re

_SHORTCODES = {
    "large_green_square": "🟩", "large_yellow_square": "🟨", "black_large_square": "⬛", "white_large_square": "⬜",
    "large_orange_square": "🟧", "large_blue_square": "🟦", "large_red_square": "🟥", "large_purple_square": "🟪",
    "large_green_circle": "🟢", "large_yellow_circle": "🟡", "large_orange_circle": "🟠",
    "arrow_up_down": "↕", "left_right_arrow": "↔", "tada": "🎉", "bulb": "💡",
}  # fmt: skip
_SHORTCODE = re.compile(f":({'|'.join(_SHORTCODES)}):")


def with_emoji(text: str) -> str:
    return _SHORTCODE.sub(lambda code: _SHORTCODES[code[1]], text)
