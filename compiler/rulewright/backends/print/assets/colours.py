"""Colours as `#rrggbb`, and the shades that keep text readable on any of them."""

from __future__ import annotations

import colorsys

from PIL import ImageColor

WHITE = "#ffffff"
BLACK = "#1b1b1f"
NAMES = frozenset(ImageColor.colormap)

# Kinds of card take these in turn. They differ in hue, and all carry white text.
PALETTE = ("#28517a", "#8c2f39", "#2f6b4f", "#5b3f86", "#9a5518", "#23666f", "#4a4f5a", "#86335f")

# A card that is "red" is a red that sits well beside those, and not the screen's brightest.
_SUITS = {
    **{"red": "#b3282d", "green": "#2a7a43", "blue": "#22599c", "yellow": "#f0c020"},
    **{"orange": "#e07b1a", "purple": "#6a3d9a", "pink": "#e88aad", "brown": "#7a4a26"},
    **{"black": BLACK, "white": "#ecebe4", "grey": "#6b7078", "gray": "#6b7078"},
}

_READABLE = 4.5  # the contrast that WCAG asks of small text


def parse(text: str) -> str:
    """A CSS colour as `#rrggbb`. Raises ValueError."""
    return _code([min(channel, 255) for channel in _channels(text.strip())])


def meant_by(value: str) -> str:
    """The colour that a field's value names, if it names one."""
    name = value.strip().lower()
    try:
        return _SUITS.get(name) or parse(name)
    except ValueError:
        return ""


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with that share of `other` stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return _code([round(mine + (theirs - mine) * share) for mine, theirs in pairs])


def lightened(colour: str, lightness: float) -> str:
    """The same hue, which mixing with white would turn grey."""
    hue, _, saturation = colorsys.rgb_to_hls(*(channel / 255 for channel in _channels(colour)))
    shade = colorsys.hls_to_rgb(hue, lightness, min(saturation, 0.44))
    return _code([round(share * 255) for share in shade])


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def text_on(ground: str) -> str:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, ground))


def readable(colour: str, ground: str) -> str:
    """The nearest shade of `colour` that can be read on `ground`."""
    shades = (mix(colour, text_on(ground), step / 10) for step in range(10))
    return next((s for s in shades if contrast(s, ground) >= _READABLE), text_on(ground))


def _channels(colour: str) -> tuple[int, ...]:
    return ImageColor.getrgb(colour)[:3]


def _code(channels: list[int]) -> str:
    return "#" + bytes(channels).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (
        share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4
        for share in (channel / 255 for channel in _channels(colour))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
