from itertools import combinations, product

import pytest
from rich.color import Color, ColorSystem

from wordle_desk.core.variants import VARIANTS
from wordle_desk.look import SIXTEEN, look_for


def contrast(one, other):
    def luminance(colour):
        channels = [value / 255 for value in bytes.fromhex(colour[1:])]
        red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_measure_gives_the_known_ratios():
    assert [round(contrast(ink, fill), 1) for ink in ("#ffffff", "#000000") for fill in ("#f5793a", "#85c0f9")] == [
        2.7, 1.9, 7.7, 10.9,
    ]  # fmt: skip


@pytest.mark.parametrize("system", [ColorSystem.TRUECOLOR, ColorSystem.EIGHT_BIT], ids=["full", "256"])
@pytest.mark.parametrize(("light", "strong"), product([False, True], repeat=2))
def test_every_letter_can_be_read(light, strong, system):
    def shown(colour):
        return Color.parse(colour).downgrade(system).get_truecolor().hex

    for variant in VARIANTS.values():
        look = look_for(light, strong, hues=variant.colours)
        pairs = [*look.marks.values(), look.key, look.absent_key, (look.faint, look.page)]
        pairs += product((look.ink, look.muted), (look.page, look.empty))
        assert [pair for pair in pairs if contrast(*map(shown, pair)) < (7 if strong else 4.5)] == []


@pytest.mark.parametrize(("light", "strong"), product([False, True], repeat=2))
def test_marks_stay_apart_in_fewer_colours(light, strong):
    for variant, (colour, system) in product(
        VARIANTS.values(), [("full", ColorSystem.EIGHT_BIT), (SIXTEEN, ColorSystem.STANDARD)]
    ):
        look = look_for(light, strong, colour, variant.colours)
        fills = [Color.parse(look.marks[mark].fill).downgrade(system).number for mark in variant.emoji]
        assert all(one != other for one, other in combinations(fills, 2)), (variant.name, colour)
