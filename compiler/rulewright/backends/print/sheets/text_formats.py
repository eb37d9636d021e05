"""An outline as Markdown, or as one HTML page that needs no other file."""

from __future__ import annotations

import re
from base64 import b64encode
from functools import cache
from itertools import groupby

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from rulewright.backends.print.assets import colours
from rulewright.backends.print.assets.pictures import Picture
from rulewright.backends.print.content import Item, Outline, Runs
from rulewright.backends.print.look import Look
from rulewright.backends.wording.text import Text

# Only what could start markup is escaped, so that the file also reads well as it is.
_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|#(?=#*$)")
_BLOCK_START = re.compile(r"^(?:[#+=-]|\d+(?=[.)](?: |$)))")


def as_markdown(outline: Outline) -> str:
    page = _templates().get_template("outline.md.jinja").render(outline=outline)
    return re.sub(r"\n{3,}", "\n\n", page).strip() + "\n"


def as_html(outline: Outline, look: Look) -> str:
    classes: dict[Picture, str] = {}

    def class_of(picture: Picture) -> str:
        return classes.setdefault(picture, f"i{len(classes)}")

    def icon_class(name: str) -> str:
        icon = look.icon(name)
        return class_of(icon.on(colours.WHITE, colours.BLACK)) if icon else ""

    # The body goes first, so that the head holds just the pictures that it uses.
    body = _templates().get_template("chapters.html.jinja")
    colour = look.general.colour
    return (
        _templates()
        .get_template("outline.html.jinja")
        .render(
            body=body.render(outline=outline, class_of=class_of, icon_class=icon_class),
            pictures={name: _data_address(picture) for picture, name in classes.items()},
            outline=outline,
            colour=colour,
            on_colour=colours.text_on(colour),
        )
    )


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader("rulewright.backends.print"),
        autoescape=select_autoescape(["html.jinja"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {"md": _escaped, "md_runs": _runs, "md_text": _text, "md_line": _line}
    environment.filters["md_cell"] = _cell
    return environment


def _data_address(picture: Picture) -> str:
    return f"data:{picture.media_type};base64,{b64encode(picture.data).decode()}"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", re.sub(r"[\r\n\t]+", " ", text))


def _line(markdown: str) -> str:
    """Keeps text that starts a line from starting a list or a heading."""
    return _BLOCK_START.sub(
        lambda start: f"{start[0]}\\" if start[0].isdigit() else f"\\{start[0]}", markdown.strip()
    )


def _runs(runs: Runs) -> str:
    marked = groupby(runs, lambda run: "**" * run.strong + "*" * run.italic)
    return "".join(
        re.sub(r"\S(?:.*\S)?", rf"{mark}\g<0>{mark}", _escaped("".join(r.text for r in alike)))
        for mark, alike in marked
    )


def _cell(item: Item) -> str:
    """A cell of a table holds no list, so its lines are broken and indented by hand."""
    lines = [_runs(fact.runs) for fact in item.facts]
    for passage in item.passages:
        lead = f"**{_escaped(passage.label)}:** " * bool(passage.label)
        if passage.write_in:
            lines.append(lead + "\\_" * 40)
        for line in passage.text:
            lines.append(lead + "&emsp;" * line.depth + "\u2022 " * line.bullet + _runs(line.runs))
            lead = ""
    return "<br>".join(lines)


def _text(text: Text, lead: str = "") -> str:
    """Markdown can indent only lists, so every indented line is an item of one."""
    lines: list[str] = []
    depths: list[int] = []  # of the lists that are open
    for line in text:
        words = lead + _line(_runs(line.runs))
        lead = ""
        depth = line.depth + line.bullet
        was_open = bool(depths)
        depths = [each for each in depths if each < depth] + [depth] * bool(depth)
        lines += [""] * (not (was_open and depths))
        lines.append("  " * (len(depths) - 1) + "- " * bool(depths) + words)
    return "\n".join(lines)
