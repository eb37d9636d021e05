"""The shipped icons, for the page's picker."""

from __future__ import annotations

from rulewright.backends.print.assets.pictures import icon_names, shipped_icon
from rulewright.english import slug

_MOST_SHOWN = 60
_FOR_GAMES = (  # what is shown before anything is searched for
    "coins star heart gem crown sword swords shield flame droplet leaf zap skull wheat apple fish"
    " tree-pine mountain castle house ship anchor hammer pickaxe key scroll book-open flask-conical"
    " wand-sparkles moon sun hourglass dice-5 flag trophy user rocket bird paw-print circle"
)


def matching(text: str) -> list[tuple[str, str]]:
    """Each with its drawing, the shortest name first."""
    wanted = slug(text).removesuffix("s")
    found = sorted((name for name in icon_names() if wanted in name), key=lambda n: (len(n), n))
    names = found if wanted else [name for name in _FOR_GAMES.split() if name in icon_names()]
    return [(name, shipped_icon(name).data.decode()) for name in names[:_MOST_SHOWN]]
