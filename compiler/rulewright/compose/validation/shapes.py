"""Validation of nodes against a schema: located diagnostics, and the nodes without their faults."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rulewright.compose.validation.schemas import Schema
from rulewright.compose.validation.screening import Merged, passes
from rulewright.diagnostics import Diagnostic, Span, nearest, unknown_name
from rulewright.english import series, slug
from rulewright.source.broken_yaml import block_hint
from rulewright.source.nodes import (
    Mapping,
    Node,
    Scalar,
    Sequence,
    is_blank,
    mapping_of,
    pairs_of,
    text_of,
)

if TYPE_CHECKING:
    from jsonschema import Draft202012Validator, ValidationError

Path = tuple[str | int, ...]

_DECIMAL = re.compile(r"-?[0-9]{1,9}\.[0-9]+")
_TYPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}
_TRUTH = {"yes": "true", "on": "true", "y": "true", "no": "false", "off": "false", "n": "false"}


@dataclass(frozen=True)
class Validated:
    node: Node  # of the wrong type itself, it has become an empty mapping
    diagnostics: tuple[Diagnostic, ...] = ()
    is_sound: bool = True


def plain(node: Node) -> Any:
    """A node as JSON data."""
    if isinstance(node, Mapping):
        return {name: plain(value) for name, value in node.entries.items()}
    if isinstance(node, Sequence):
        return [plain(item) for item in node.items]
    if node.merged:
        return Merged(node.text)
    if isinstance(node.value, str) and _DECIMAL.fullmatch(node.value):
        return float(node.value)
    return node.value


def judge_of(schema: Schema) -> Draft202012Validator:
    from jsonschema import Draft202012Validator, FormatChecker  # slow, and only mistakes need it

    formats = FormatChecker(())
    formats.checks("rule")(lambda value: not isinstance(value, Merged))
    return Draft202012Validator(schema, format_checker=formats)


def validate(key: Scalar, node: Node, schema: Schema) -> Validated:
    """Validate what is written under a key."""
    if passes(plain(node), schema):
        return Validated(node)
    validator = judge_of(schema)
    faults = _faults(validator, key, node)
    if not faults:
        return Validated(node)
    diagnostics = tuple(dict.fromkeys(fault for _, fault in faults if fault))
    # Dropping a key can leave what held it without one that it needs: that goes too, in silence.
    while paths := {path for path, _ in faults if path is not None}:
        if () in paths:
            return Validated(Mapping({}, node.span), diagnostics, is_sound=False)
        node = _without(node, paths)
        faults = _faults(validator, key, node)
    return Validated(node, diagnostics, is_sound=False)


def _faults(
    validator: Draft202012Validator, key: Scalar, node: Node
) -> list[tuple[Path | None, Diagnostic | None]]:
    """What to drop and what to say, for each mistake."""
    faults: list[tuple[Path | None, Diagnostic | None]] = []
    for error in validator.iter_errors(plain(node)):
        path = tuple(error.absolute_path)
        label, culprit = _follow(key, node, path)
        if label.span == key.span:  # a short form, whose own key was never written
            label = key
        is_item = bool(path) and isinstance(path[-1], int)
        owner = "an item of " * is_item + (_quoted(label) if label.text else "this file")
        if isinstance(culprit, Scalar) and culprit.unreadable:
            faults.append((path, None))
        elif isinstance(culprit, Mapping) and error.validator == "required":
            faults.append((path or None, None))
            faults += [
                (None, missing) for missing in _missing_keys(error, owner, label.span, culprit)
            ]
        elif isinstance(culprit, Mapping) and (bad := list(_bad_keys(error, owner, culprit))):
            faults += [((*path, name), diagnostic) for name, diagnostic in bad]
        else:
            faults.append((path, _wrong_value(error, label, culprit, is_item)))
    return faults


def _follow(key: Scalar, node: Node, path: Path) -> tuple[Scalar, Node]:
    for step in path:
        if isinstance(node, Mapping):
            key, node = node.keys[str(step)], node.entries[str(step)]
        elif isinstance(node, Sequence):
            node = node.items[int(step)]
    return key, node


def _without(node: Node, paths: Iterable[Path]) -> Node:
    below: dict[str | int, set[Path]] = {}
    for path in paths:
        below.setdefault(path[0], set()).add(path[1:])

    def kept(step: str | int, child: Node) -> Node | None:
        if step not in below:
            return child
        return None if () in below[step] else _without(child, below[step])

    if isinstance(node, Sequence):
        items = (kept(index, item) for index, item in enumerate(node.items))
        return Sequence(tuple(item for item in items if item), node.span)
    pairs = ((key, kept(key.text, value)) for key, value in pairs_of(node))
    return mapping_of(((key, value) for key, value in pairs if value), node.span)


def _schema_of(error: ValidationError) -> Schema:
    return dict(error.schema) if isinstance(error.schema, dict) else {}


def _missing_keys(
    error: ValidationError, owner: str, span: Span, node: Mapping
) -> Iterator[Diagnostic]:
    schema = _schema_of(error)
    known = schema["properties"]
    misspelt = {nearest(name, known) for name in node.entries if name not in known}
    for name in schema["required"]:
        if name not in node.entries and name not in misspelt:
            about = known[name].get("description", "")
            hint = f'add "{name}:"' + (f" ({_in_a_sentence(about)})" if about else "")
            yield Diagnostic("missing-key", f'{owner} needs "{name}"', span, hint)


def _bad_keys(
    error: ValidationError, owner: str, node: Mapping
) -> Iterator[tuple[str, Diagnostic]]:
    schema = _schema_of(error)
    if error.validator == "additionalProperties":
        known = schema["properties"]
        for name, key in node.keys.items():
            if name not in known:
                yield name, _unknown_key(key, owner, known)
    elif isinstance(error.instance, str):  # only `propertyNames` looks at a mapping's keys
        key = node.keys[error.instance]
        yield key.text, _wrong_name(error, key)


def _unknown_key(key: Scalar, owner: str, known: Iterable[str]) -> Diagnostic:
    names = list(known)
    hint = f"it takes {series(names)}"
    if re.fullmatch(r"[^:]+:\S.*", key.text):
        hint, names = 'put a space after the ":"', []
    message = f"{owner} has no key {_quoted(key)}"
    return unknown_name("unknown-key", message, key.text, key.span, names, hint)


def _wrong_name(error: ValidationError, name: Scalar) -> Diagnostic:
    schema = _schema_of(error)
    title = schema.get("title", "a name")
    if error.validator == "maxLength":
        message = f"{title} is longer than the limit of {schema['maxLength']:,} characters"
        return Diagnostic("over-limit", message, name.span, "shorten it")
    if title != "an id":
        return Diagnostic("wrong-value", f"{_quoted(name)} is not {title}", name.span)
    better = slug(name.text) or None
    hint = "use small letters, digits and hyphens" + (f': "{better}"' if better else "")
    message = f"{_quoted(name)} cannot be an id"
    return Diagnostic("bad-id", message, name.span, hint, replacement=better)


def _wrong_value(error: ValidationError, label: Scalar, node: Node, is_item: bool) -> Diagnostic:
    schema = _schema_of(error)
    subject = f"each item of {_quoted(label)}" if is_item else _quoted(label)
    span = _place_of(label, node, is_item)
    if schema.get("format") == "rule" and not is_blank(node):
        return _misread_rule(label, node)
    if isinstance(node, Scalar) and error.validator in ("pattern", "maxLength"):
        return _wrong_name(error, node)
    if "enum" in schema:
        choices = [str(choice) for choice in schema["enum"]]
        message = f"{subject} must be {series(choices, 'or')}, but it is {_described(node)}"
        written = node.text if isinstance(node, Scalar) else ""
        return unknown_name("wrong-value", message, written, span, choices, "write one of those")
    if error.validator in ("maxItems", "maxProperties"):
        message = f"{subject} has more than the limit of {error.validator_value} entries"
        return Diagnostic("over-limit", message, span, "shorten it")
    wanted = _wanted(str(error.validator), schema)
    message = f"{subject} must be {wanted}, but it is {_described(node)}"
    hint, replacement = _fix(schema, label, node)
    return Diagnostic("wrong-value", message, span, hint, replacement=replacement)


def _place_of(label: Scalar, node: Node, is_item: bool) -> Span:
    on_its_own = is_item or (isinstance(node, Scalar) and node.text)
    return node.span if on_its_own else label.span


def _misread_rule(label: Scalar, node: Node) -> Diagnostic:
    hint = block_hint(label.text)
    if isinstance(node, Scalar):
        message = "YAML would join the lines of this rule into one"
        return Diagnostic("merged-lines", message, node.span, hint)
    if isinstance(node, Mapping):
        message = 'YAML reads this rule as keys with values, because of a ":" or a "{" in it'
    else:
        message = 'YAML reads this rule as a list, because of a "-" or a "[" in it'
    return Diagnostic("rule-not-text", message, node.span, hint)


def _wanted(keyword: str, schema: Schema) -> str:
    if keyword == "const":
        return str(schema["const"])
    if keyword in ("minimum", "maximum"):
        return f"at {'least' if keyword == 'minimum' else 'most'} {schema[keyword]}"
    if "title" in schema and "properties" not in schema:
        return str(schema["title"])
    return series([_TYPES[name] for name in _types(schema) if name in _TYPES], "or") or "different"


def _types(schema: Schema) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else list(types)


def _described(node: Node) -> str:
    if isinstance(node, Sequence):
        return "a list" if node.items else "an empty list"
    if isinstance(node, Mapping):
        return "keys with values" if node.entries else "empty"
    return "empty" if node.value is None else _quoted(node)


def _fix(schema: Schema, label: Scalar, node: Node) -> tuple[str, str | None]:
    types = _types(schema)
    if is_blank(node):
        return 'fill it in or leave it out; text that starts with "#" needs quotes', None
    truth = _TRUTH.get(text_of(node).lower())
    if truth and "boolean" in types:
        return f"write {truth}", truth
    if "examples" in schema:
        example = str(schema["examples"][0]).replace("'", "")
        return f"for example, {label.text}: {example}", None
    if types == ["array"]:
        return 'start each item with "- " on a line of its own, or put them in [ ]', None
    if "object" in types and "string" not in types and "title" not in schema:
        keys = list(schema.get("properties", ()))[:3]
        like = f" (such as {series(keys, 'or')})" if keys else ""
        return f'put its keys{like} on the lines below it, each as "key: value"', None
    if isinstance(node, Mapping) and "string" in types:
        return 'text with a ":" or a "{" in it needs quotes', None
    return _in_a_sentence(schema.get("description", "")), None


def _in_a_sentence(description: str) -> str:
    return description[:1].lower() + description[1:].rstrip(".")


def _quoted(scalar: Scalar) -> str:
    text = " ".join(scalar.text.split())
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}..."'
