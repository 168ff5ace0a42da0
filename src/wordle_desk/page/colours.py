"""The page's own look: ink on paper, with blue for the right place and coral for elsewhere."""

_LIGHT = {
    "page": "#f7f1e6", "card": "#fffdf8", "ink": "#23213a", "muted": "#625f70", "edge": "#ddd3c1", "line": "#8f8878",
    "key": "#e6dcc9", "right": "#3149b8", "right-ink": "#ffffff", "elsewhere": "#ff9d85", "elsewhere-ink": "#23213a",
    "absent": "#e2d9c8", "absent-ink": "#5b5866",
}  # fmt: skip
_DARK = {
    "page": "#17182b", "card": "#20223a", "ink": "#f4efe6", "muted": "#a5a5bd", "edge": "#363956", "line": "#6e7194",
    "key": "#3b3f63", "right": "#8fa8ff", "right-ink": "#12132a", "elsewhere": "#ff9d85", "elsewhere-ink": "#12132a",
    "absent": "#2b2d47", "absent-ink": "#adadc4",
}  # fmt: skip
# In high contrast, right is orange and elsewhere is blue, as in the grid that is then shared.
_DARK_STRONG = {
    "page": "#000000", "card": "#000000", "ink": "#ffffff", "muted": "#d0d0d0", "edge": "#a0a0a0", "line": "#a0a0a0",
    "key": "#404040", "right": "#ffa31a", "right-ink": "#000000", "elsewhere": "#9fd0ff", "elsewhere-ink": "#000000",
    "absent": "#262626", "absent-ink": "#d0d0d0",
}  # fmt: skip
_LIGHT_STRONG = {
    "page": "#ffffff", "card": "#ffffff", "ink": "#000000", "muted": "#404040", "edge": "#606060", "line": "#606060",
    "key": "#d6d6d6", "right": "#ffa31a", "right-ink": "#000000", "elsewhere": "#001a80", "elsewhere-ink": "#ffffff",
    "absent": "#e6e6e6", "absent-ink": "#404040",
}  # fmt: skip
LOOKS = {"dark": _DARK, "light": _LIGHT, "dark-high-contrast": _DARK_STRONG, "light-high-contrast": _LIGHT_STRONG}


def style_sheet() -> str:
    """Until the script has chosen a look, the system's theme does."""

    def rule(selector: str, look: str) -> str:
        colours = " ".join(f"--{name}: {colour};" for name, colour in LOOKS[look].items())
        return f"{selector} {{ color-scheme: {look.partition('-')[0]}; {colours} }}"

    rules = [rule(":root", "dark"), f"@media (prefers-color-scheme: light) {{ {rule(':root', 'light')} }}"]
    return "\n".join([*rules, *(rule(f':root[data-look="{look}"]', look) for look in LOOKS)]) + "\n"


def icon() -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><rect width="64" height="64" rx="14" '
        f'fill="{_DARK["page"]}"/><rect x="9" y="9" width="28" height="28" rx="7" fill="{_DARK["right"]}"/>'
        f'<circle cx="42" cy="42" r="14" fill="{_DARK["elsewhere"]}"/></svg>\n'
    )
