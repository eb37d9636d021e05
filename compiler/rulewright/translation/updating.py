"""A catalogue brought up to date with a pack, with nothing of the translator's lost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import PurePath

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import generate_po

from rulewright.english import series
from rulewright.translation import patterns
from rulewright.translation.catalogues import Catalogue, forms_of, key_of, msgid_of
from rulewright.translation.translator import CREDITS, Use

_HEADER = """\
# Write each translation between the quotes of its msgstr. An empty one prints in English.
# Keep every {placeholder}, in any order. {icon_coin} draws an icon before the next word.
# {n} chooses among msgstr[0], msgstr[1] and so on. After any other number, give the
# forms of a word in the same order, as in {n2} [good|goods]."""
_ASKS_FOR_CREDITS = "Who translated this, in a few words. It is printed on each card and sheet."
_WAS = "Translated from: "
_EARLIER = "Earlier: "
_MOST_PLACES = 4
_LIKENESS = 0.65
_MOST_COMPARISONS = 200_000  # of new sentences with those that have gone

Key = tuple[str, str]  # a message's key, and its context


@dataclass(frozen=True)
class Update:
    text: str
    total: int
    translated: int
    fuzzy: int
    unused: int  # translations that are kept at the end of the file


def updated(
    uses: Mapping[str, Use],
    project: str,
    locale: Locale,
    old: Catalogue | None,
    inherited: Sequence[Catalogue],
) -> Update:
    """A sentence that is new to the file takes its translation from what the pack has already."""
    header = _header(old, project, locale)
    written = [*old.po.obsolete.values(), *old.po] if old else []
    own = _by_key(written)
    alike = (one.po for one in reversed(inherited) if one.po.num_plurals == header.num_plurals)
    lent = _by_key(entry for po in alike for entry in po if _has_work(entry))
    entries = _entries(uses, own, lent, header.num_plurals)
    unused = list(_left_over(written, entries))
    messages = [entries[key, ""] for key in uses]
    return Update(
        _written(header, entries.values(), unused),
        total=len(messages),
        translated=sum(map(_is_done, messages)),
        fuzzy=sum(entry.fuzzy for entry in messages),
        unused=len(unused),
    )


def _entries(
    uses: Mapping[str, Use], own: dict[Key, Entry], lent: dict[Key, Entry], plurals: int
) -> dict[Key, Entry]:
    """A reworded sentence is offered the translation of the likest one that has gone."""
    known = lent | own
    entries = {(CREDITS, ""): Entry(CREDITS, auto_comments=[_ASKS_FOR_CREDITS])}
    entries |= {(key, ""): _blank(use, plurals) for key, use in uses.items()}
    gone = [
        key for key, at in own if not at and (key, at) not in entries and _is_done(own[key, at])
    ]
    if len(entries.keys() - known.keys()) * len(gone) > _MOST_COMPARISONS:
        gone = []
    for (key, _), blank in entries.items():
        if source := known.get((key, "")):
            _carry(source, blank)
        elif likest := get_close_matches(key, gone, 1, _LIKENESS):
            _carry(own[likest[0], ""], blank)
    for (key, context), source in known.items():
        if context and key in uses:
            entries[key, context] = _carry(source, _blank(uses[key], plurals))
            entries[key, context].context = context
    return entries


def _is_done(entry: Entry) -> bool:
    return all(forms_of(entry)) and not entry.fuzzy


def _header(old: Catalogue | None, project: str, locale: Locale) -> Catalog:
    header = Catalog(locale, header_comment=_HEADER, project=project, version="1", fuzzy=False)
    header.msgid_bugs_address = header.last_translator = header.language_team = ""
    if old:
        header.mime_headers, header.header_comment = old.po.mime_headers, old.po.header_comment
        header.charset = "utf-8"
    return header


def _has_work(entry: Entry) -> bool:
    return bool(entry.id) and bool(any(forms_of(entry)) or entry.user_comments)


def _by_key(entries: Iterable[Entry]) -> dict[Key, Entry]:
    """A later entry wins, unless it is empty and the earlier one is not."""
    ranked = sorted((entry for entry in entries if entry.id), key=_has_work)
    return {key_of(entry): entry for entry in ranked}


def _blank(use: Use, plurals: int) -> Entry:
    message = use.message
    names = list(dict.fromkeys(place.name for place in use.places if place.name))
    shown = names[:_MOST_PLACES] + [f"{len(names) - _MOST_PLACES} more"] * (
        len(names) > _MOST_PLACES
    )
    comments = [f"On {series(shown)}"] * bool(names)
    comments += [f"For example: {message.english}"] * bool(message.values)
    spans = [place.span for place in use.places if place.name][:1]
    return Entry(
        (message.id, message.plural) if message.plural else message.id,
        ("",) * plurals if message.plural else "",
        locations=[(PurePath(span.file).name, span.line) for span in spans],
        auto_comments=[" ".join(comment.split()) for comment in comments],
    )


def _carry(source: Entry, blank: Entry) -> Entry:
    """One that was made for other words, or has to change its shape, is marked as fuzzy."""
    forms, room = forms_of(source), len(forms_of(blank))
    fitted = (forms + forms[-1:] * room)[:room]
    blank.string = fitted if blank.pluralizable else fitted[0]
    blank.user_comments = list(source.user_comments)
    was, now = msgid_of(source), msgid_of(blank)
    is_the_same = key_of(source)[0] == key_of(blank)[0] and len(forms) == room
    is_the_same &= patterns.placeholders(was) == patterns.placeholders(now)
    if any(forms) and (source.fuzzy or not is_the_same):
        blank.flags.add("fuzzy")
        earlier = " ".join(source.auto_comments).partition(_WAS)[2]
        if origin := earlier if is_the_same else was:
            blank.auto_comments.append(_WAS + origin)
    return blank


def _left_over(old: Iterable[Entry], entries: Mapping[Key, Entry]) -> Iterator[Entry]:
    """gettext allows a message only once, so what its new entry has no room for becomes a note."""
    for entry in filter(_has_work, old):
        if (new := entries.get(key_of(entry))) is None:
            yield entry
            continue
        notes = [_EARLIER + form for form in forms_of(entry) if form not in ("", *forms_of(new))]
        new.user_comments += [
            n for n in (*entry.user_comments, *notes) if n not in new.user_comments
        ]


def _written(header: Catalog, entries: Iterable[Entry], unused: Iterable[Entry]) -> str:
    for entry in entries:
        entry.flags.discard("python-format")  # Babel sees one in "50% of"
        header[entry.id] = entry
    return "".join([*generate_po(header, width=0), *map(_obsolete, unused)]).rstrip() + "\n"


def _obsolete(entry: Entry) -> str:
    """Babel's own writer would drop its fuzzy mark, and it would come back as if it were right."""
    entry = copy(entry)
    entry.locations, entry.auto_comments, entry.flags = [], [], entry.flags & {"fuzzy"}
    alone = Catalog()
    alone.mime_headers = [("Plural-Forms", f"nplurals={len(forms_of(entry))}; plural=0;")]
    alone[entry.id] = entry
    lines = "".join(generate_po(alone, omit_header=True, width=0)).split("\n")
    return "\n".join(f"#~ {line}" if line[:1] not in ("", "#") else line for line in lines)
