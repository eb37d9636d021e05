"""The shipped packs and variants, each compiled once for all the tests that only read them."""

from functools import cache

from rulewright import loading
from rulewright.pipeline import compile_pack

compiled = cache(compile_pack)


@cache
def pack_of(name):
    return compiled(name).require()


@cache
def rules_of(name):
    return loading.rules_of(pack_of(name))
