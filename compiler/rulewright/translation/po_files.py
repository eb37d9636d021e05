"""A `.po` file as Babel reads it. Babel passes over slips that lose words: we find those."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, PoFileParser

from rulewright.diagnostics import ContentError, Diagnostic, Span

_MOST_FORMS = 6  # Arabic's
_MOST_SLIPS = 20

_STRING = r'"(?:[^"\\]|\\.)*+"'
_LINE = re.compile(rf"(?:(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]\])\s*)?({_STRING})")
_MAY_FOLLOW = {
    "msgctxt": ("msgid",),
    "msgid": ("msgid_plural", "msgstr"),
    "msgid_plural": ("msgstr[0]",),
}
_STARTS = ("msgctxt", "msgid")
_CHARSET = re.compile(rb"charset=(?!(?i:utf|charset|ascii))([\w-]+)")
_FORMER_ID = re.compile(r"#~?\|")  # which other tools add, and Babel takes for a translator's note


def text_of(data: bytes, label: str) -> str:
    """Unicode, unless the header says otherwise. No guess, since an update would write it back."""
    declared = _CHARSET.search(data)
    encoding = declared[1].decode() if declared else json.detect_encoding(data)
    try:
        return re.sub(r"\r*\n|\r", "\n", data.decode(encoding)).rstrip("\x1a")
    except (UnicodeError, LookupError) as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        message = f"this is not {encoding.upper()} text"
        raise _broken(message, Span(label, line, 1), "save the file as UTF-8") from None


def parsed(text: str, label: str) -> Catalog:
    """Raises ContentError."""
    slips: list[Diagnostic] = []
    lines = list(_checked(text.split("\n"), label, slips))
    if slips:
        raise ContentError(slips[:_MOST_SLIPS])
    catalog = _Unique(label)
    try:
        PoFileParser(catalog, abort_invalid=True).parse(lines)
    except PoFileError as error:  # the lines are sound, so it has run out of forms
        message = f"this has more forms than the {catalog.num_plurals} that Plural-Forms gives"
        raise _broken(message, Span(label, error.lineno + 1, 1), "correct one of them") from None
    return catalog


class _Unique(Catalog):
    """Babel keeps the first of two translations, and says nothing."""

    def __init__(self, label: str) -> None:
        super().__init__(fuzzy=False)
        self._label = label

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        here = Span(self._label, message.lineno or 1, 1)
        if id and (first := self.get(id, message.context)):
            related = (Span(self._label, first.lineno or 1, 1),)
            said, hint = "this message is in the catalogue twice", "keep one of the two"
            raise ContentError([Diagnostic("duplicate-key", said, here, hint, related=related)])
        try:
            super().__setitem__(id, message)
        except (ValueError, TypeError, LookupError, OverflowError) as error:
            raise _broken(f"the header cannot be read: {error}", here, "correct it") from None
        if not id and not 1 <= self.num_plurals <= _MOST_FORMS:
            raise _broken(f"nplurals must be from 1 to {_MOST_FORMS}", here, "correct Plural-Forms")


def _checked(lines: list[str], label: str, slips: list[Diagnostic]) -> Iterator[str]:
    """Each line as Babel expects it."""
    last, is_lost = "", False
    for number, line in enumerate([*map(str.strip, lines), "#"], start=1):
        span = Span(label, min(number, len(lines)), 1)
        is_obsolete = line.startswith("#~") and not _FORMER_ID.match(line)
        body = line[2:].strip() if is_obsolete else line
        found = _LINE.fullmatch(body)
        if not body or _FORMER_ID.match(line):
            yield ""
        elif line.startswith("#") and not is_obsolete:
            if last in _MAY_FOLLOW and not is_lost:
                slips.append(_out_of_order(last, span))
            last = ""
            yield line.replace("#-", "# -", line.startswith("#-"))
        elif found is None:
            slips.append(_misshapen(body, span))
            is_lost = True
        else:
            keyword = found[1]
            if not is_lost and (keyword not in _after(last) if keyword else not last):
                slips.append(_out_of_order(last, span))
            last, is_lost = keyword or last, is_lost and not keyword
            yield "#~ " * is_obsolete + f"{keyword or ''} {found[2]}".strip()


def _after(keyword: str) -> tuple[str, ...]:
    if keyword.startswith("msgstr["):
        return f"msgstr[{int(keyword[7]) + 1}]", *_STARTS
    return _MAY_FOLLOW.get(keyword, _STARTS)


def _out_of_order(last: str, span: Span) -> Diagnostic:
    wanted = " or ".join(word for word in _after(last) if word != "msgctxt")
    return Diagnostic("broken-catalogue", f"{wanted} must come here", span, "put that line back")


def _misshapen(line: str, span: Span) -> Diagnostic:
    if line.startswith(("msg", '"')):
        message = 'the text on this line must have a straight " at each end, and none between'
        hint = 'inside the text, write \\" or the quotation marks of your language'
    else:
        message = "this line is no part of a gettext catalogue"
        hint = "a line starts with msgid, msgstr or a quotation mark, and a comment with #"
    return Diagnostic("broken-catalogue", message, span, hint)


def _broken(message: str, span: Span, hint: str) -> ContentError:
    return ContentError([Diagnostic("broken-catalogue", message, span, hint)])
