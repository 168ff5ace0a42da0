"""The look that the settings and the terminal call for, as a Textual theme and as a painter."""

from typing import Any

from textual.app import App
from textual.theme import Theme

from ... import terminal
from ...core.language import upper
from ...daily.session import Session
from ...look import FULL, NONE, SIXTEEN, Look, look_for
from . import font
from .tiles import Painter


def apply(app: App[Any], session: Session) -> Painter:
    """Give the app its theme, and return the painter for this game."""
    settings, variant, language = session.settings, session.puzzle.variant, session.language
    few_colours = app.console.color_system in ("standard", "windows")
    colour = NONE if app.no_color else SIXTEEN if few_colours else FULL
    look = look_for(settings.light, settings.high_contrast, colour)
    app.register_theme(theme_for(look, settings.light))
    app.theme = look.name
    app.animation_level = "full" if settings.motion else "none"
    is_simple = terminal.draws_blocks_badly() if settings.tiles == "auto" else settings.tiles == "simple"
    app.set_class(is_simple, "-simple")
    has_a_font = font.LETTERS.issuperset(language.upper("".join(language.alphabet))) and not language.shows_accents
    return Painter(
        look_for(settings.light, settings.high_contrast, colour, variant.colours),
        settings.marks,
        variant.round_marks,
        has_a_font and not is_simple,
        is_simple,
        language.upper if language.capitals else upper,
    )


def theme_for(look: Look, light: bool) -> Theme:
    def css(colour: str) -> str:
        return colour if colour.startswith("#") else f"ansi_{colour}"

    right = look.marks["G"]
    variables = {
        "muted": look.muted,
        "key": look.key.fill,
        "key-ink": look.key.ink,
        "primary-ink": right.ink,
        "line": look.line,
        "empty": look.empty,
        "border": look.line,
        "border-blurred": look.line,
        "block-cursor-foreground": look.key.ink,
        "block-cursor-background": look.key.fill,
        "block-cursor-blurred-foreground": look.key.ink,
        "block-cursor-blurred-background": look.key.fill,
        "block-hover-background": look.empty,
        "scrollbar": look.line,
        "scrollbar-hover": look.muted,
        "scrollbar-active": look.muted,
        "scrollbar-background": look.page,
        "scrollbar-background-hover": look.page,
        "scrollbar-background-active": look.page,
        "input-cursor-foreground": look.ink,
        "input-cursor-background": look.page,
        "ansi-background": "white" if light else "black",
        "ansi-foreground": "black" if light else "white",
    }
    return Theme(
        look.name,
        primary=css(right.fill),
        accent=css(look.marks["Y"].fill),
        foreground=css(look.ink),
        background=css(look.page),
        surface=css(look.page),
        panel=css(look.empty),
        dark=not light,
        ansi=look.colour != FULL,
        variables={name: css(colour) for name, colour in variables.items()}
        | {"input-cursor-text-style": "reverse", "block-cursor-text-style": "none"},
    )
