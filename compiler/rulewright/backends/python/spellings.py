"""How Python spells each primitive. `{0}` is one argument; `{all}` is all, and the options."""

from __future__ import annotations

from rulewright.model.lowering.primitives import Primitive as P
from rulewright.model.lowering.primitives import Verb

SPELLINGS = {
    P.SEATS: "table.seats",
    P.SUPPLY: "table.supply",
    P.GAME: "table.shared",
    P.USUAL_PLACE: "None",
    P.TURN_ORDER: "table.turn_order({all})",
    P.SEATED: "table.seated({all})",
    P.STILL_PLAYING: "table.still_playing({all})",
    P.NEIGHBOUR: "table.next_player({all})",
    P.SEAT: "sets.seat(table.players, {all})",
    P.ROOM: "table.room({all})",
    P.KIND: "{0}.kind",
    P.SORT: "{0}.sort",
    P.OWNER: "{0}.owner",
    P.COLOUR: "{0}.colour",
    P.PLACE: "{0}.place",
    P.HOME: "{0}.home",
    P.BID: "{0}.bid",
    P.START: "{0}.start",
    P.END: "{0}.end",
    P.CONTENTS: "{0}.contents",
    P.COPIES: "{0}.copies",
    P.BELONGINGS: "{0}.belongings[{1}]",
    P.POSITIONS: "{0}.positions",
    P.POSITION: "sets.position({all})",
    P.WITHIN: "sets.within({all})",
    P.LIES_IN: "lies_in({all})",
    P.IN_SUPPLY: "sets.supply({all})",
    P.IF_OF: "sets.if_of({all})",
    P.DISCARDS: "verbs.discards(table, {all})",
    P.LIST: "[{all}]",
    P.TUPLE: "({all},)",
    P.SPREAD: "*{0}",
    P.COPY: "list({all})",
    P.PRESENT: "sets.present({all})",
    P.LENGTH: "len({all})",
    P.INDEX: "{0}[{1}]",
    P.PREFIX: "{0}[:{1}]",
    P.LEADING: "sets.leading({all})",
    P.TRAILING: "sets.trailing({all})",
    P.FIRST: "sets.first({all})",
    P.LAST: "sets.last({all})",
    P.SOLE: "sets.sole({all})",
    P.ENTRY: "sets.entry({all})",
    P.DISTINCT: "sets.distinct({all})",
    P.ONE_EACH: "sets.one_each({all})",
    P.ENOUGH: "sets.enough({all})",
    P.RANKED: "sets.ranked({all})",
    P.BEST: "sets.best({all})",
    P.PRIZES: "sets.prizes({all})",
    P.NO_PRIZES: "{{}}",
    P.SUM: "sum({all})",
    P.MIN: "min({all})",
    P.MAX: "max({all})",
    P.NEGATIVE: "-{0}",
    P.DIVIDE: "sets.divide({all})",
    P.BOUNDED: "verbs.bounded({all})",
    P.TRUTH: "bool({all})",
    P.ONE_AT_RANDOM: "chance.one(table, {all})",
    P.AT_RANDOM: "chance.several(table, {all})",
    P.UNSEEN: "chance.unseen(table, {all})",
    P.ALLOWED: "table.hooks.allow({all})",
    P.CAN_PLAY: "verbs.can_play(table, {all})",
    P.TREATED: "table.hooks.treated({all})",
    P.HOOK: "table.hooks.add({all})",
    P.FORBID: "table.hooks.forbid({all})",
    P.TREAT: "table.hooks.treat({all})",
    P.PUT_OFF: "table.hooks.put_off({all})",
    P.SEALED: "yield from secrecy.sealed(table, {all})",
    P.ADMIT: "curtain.admit({all})",
    P.TICK: "table.tick()",
}

# These go through their one argument once, so it need not be made a list first.
TAKE_A_GENERATOR = (P.FIRST, P.SUM, P.DISTINCT)
GIVE_A_BOOL = (P.LIES_IN, P.ENOUGH, P.TRUTH, P.ALLOWED, P.CAN_PLAY)

MAY_ASK = (Verb.ADVANCE_AND_COLLECT, Verb.BID, Verb.PLAY, Verb.PLAY_AMONG, Verb.END)
TAKE_AN_AMOUNT = (
    *(Verb.GAIN, Verb.PAY, Verb.LOSE),
    *(Verb.ADVANCE, Verb.ADVANCE_AND_COLLECT, Verb.MOVE_BACK),
)
