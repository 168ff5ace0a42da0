"""A look, as a Textual theme."""

from textual.theme import Theme

from ..look import FULL, Look


def theme_for(look: Look, light: bool) -> Theme:
    def css(colour: str) -> str:
        return colour if colour.startswith("#") else f"ansi_{colour}"

    right = look.marks["G"]
    variables = {
        "muted": look.muted,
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
