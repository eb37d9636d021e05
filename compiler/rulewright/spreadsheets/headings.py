"""The headings that card lists usually have, each list with its likeliest first."""

from __future__ import annotations

import re
from functools import lru_cache

from rulewright.english import slug


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split("|"))


ROLES = {
    "name": _words(
        "name|card name|title|card title|card|names|label|nom|nombre|nome|naam|nazwa|titel|titre"
    ),
    "count": _words(
        "count|quantity|qty|copies|card count|number of copies|no of copies|num copies"
        "|number of cards|no of cards|num cards|of cards|of copies|number in deck|in deck"
        "|copies in deck|deck count|how many|duplication|duplicates|frequency|freq|quant|qnt|qt"
        "|cnt|repeat|multi|anzahl|menge|quantite|cantidad|aantal|ilosc"
    ),
    "effect": _words(
        "effect|effects|rule|rules|rules text|rule text|effect text|card effect|ability|abilities"
        "|ability text|game text|card text|text|body|body text|main text|instructions|description"
        "|card description|desc|details|content|effekt|effet|efecto|effetto|regel|texte|texto"
        "|beschreibung|descripcion"
    ),
    "flavour": _words(
        "flavour|flavor|flavour text|flavor text|lore|quote|snark|story|fluff|tagline|caption"
    ),
    "art": _words(
        "art|image|artwork|illustration|picture|card art|card image|art file|image file|image path"
        "|image name|image url|art url|img|pic|photo|portrait|graphic|front image|bild|imagen"
    ),
}
# Beside a column of rules, these tell a story.
DESCRIPTIONS = _words("description|card description|desc|beschreibung|descripcion")
# These hold a rule only if they have several words.
MAYBE_RULES = _words("power|action|actions|special|skill|reward|benefit|bonus|hint")
# These hold a count only if their numbers look like counts.
MAYBE_COUNTS = _words("amount|amt|number|num|no|n|nr|cards|total|")

CATEGORIES = _words(
    "type|card type|kind|class|category|subtype|sub type|type line|subtitle|faction|tribe|family"
    "|race|species|element|school|suit|colour|color|rarity|tier|era|age|deck|pile|tags|keywords"
)
BY_CORNER = {
    "top left": _words("cost|price|mana|mana cost|energy|energy cost|gold cost|buy cost"),
    "top right": _words("points|vp|vps|victory points|pts|score|value|worth|rank|level"),
    "bottom left": _words("attack|atk|power|strength|str|damage|dmg|might"),
    "bottom right": _words("health|hp|defence|defense|def|toughness|life|armour|armor|shield"),
}
SMALL_PRINT = _words(
    "id|card id|set id|set number|no|nr|number|num|card number|card no"
    "|serial|code|index|set|expansion|edition"
    "|version|artist|illustrator|credit|credits|art credit|copyright|players|"
)
ICONS = _words("icon|icon file|icon name|symbol|emblem")
BACKS = _words("back|card back|back image|back art|backside|reverse")

_REMARKS = re.compile(
    r"\b(notes|comments?|remarks?|todo|to do|status|feedback|ideas?|changelog|changes|playtests?"
    r"|updated|modified|created|done|printed|(our|my|design|designer|dev) note|art brief)\b"
)
_FOR_ANOTHER_PROGRAM = re.compile(
    r"\b(template|layout|font|frame|background|bg|border|css|html class|url|link|folder"
    r"|offset|align|rotation|override|allowed)\b|\w (x|y|width|height)$"
    r"|\b(text|title|name|icon|image) (size|colou?r)$"
)
NO_CARDS = re.compile(
    r"\b(notes?|playtest\w*|testers?|change ?log|to ?do|settings|config|defines|variables|lists"
    r"|lookups?|summary|stats|statistics|read ?me|instructions|ideas|old|archive|cut|scratch"
    r"|glossary|keywords|credits|contacts|budget|feedback)\b"
)

_ROLE_OF = {heading: role for role, headings in ROLES.items() for heading in headings}
_USUAL = {*CATEGORIES, *BACKS, *(heading for some in BY_CORNER.values() for heading in some)}


@lru_cache(maxsize=1 << 12)
def plain(written: str) -> str:
    """`rulesText`, `Rules_Text` and `[rules text]` are all `rules text`."""
    return slug(re.sub(r"(?<=[A-Za-z][a-z])(?=[A-Z])", " ", written[:200])).replace("-", " ")


def role_of(written: str) -> str | None:
    return _ROLE_OF.get(plain(written))


def is_usual(written: str) -> bool:
    """Whether it is a field that many games have."""
    return plain(written) in _USUAL


def why_left_out(written: str) -> str:
    if _REMARKS.search(plain(written)):
        return "your own remarks"
    return "another program's setting" if _FOR_ANOTHER_PROGRAM.search(plain(written)) else ""
