"""One question with its answer, and the terms that Koi-Koi's questions are asked under."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from roms.hanafuda.chance import Chance
from roms.koikoi.engine import FORMATS, RULE_SETS, Options
from roms.koikoi.engine.formats import NAMED_YAKU
from roms.koikoi.engine.records import Terms

T = TypeVar("T")

_OPTIONS = [
    dict(zip(Options.__struct_fields__, values, strict=True)) for values in product((False, True), repeat=3)
]
_MINIMUMS = sorted({least for format in FORMATS.values() for _, least in format.minimums})


class Case(NamedTuple):
    question: Struct
    expect: dict[str, Any]  # with "error", any text will do
    traits: frozenset[str]  # the rules that it brings into play, in a few words each
    working: Callable[[], Iterable[str]] = tuple  # how the answer comes about

    @property
    def line(self) -> bytes:
        return msgspec.json.encode(self.question)

    @property
    def vector(self) -> bytes:
        return msgspec.json.encode(msgspec.to_builtins(self.question) | {"expect": self.expect})


def any_terms(rules: str, chance: Chance, conditions: bool = True) -> Terms:
    fields: dict[str, object] = {"game": "koikoi", "rules": rules}
    options = chance.pick(_OPTIONS)
    if (form := chance.below(6)) > 1:
        fields["options"] = options
    elif form == 1:
        fields["options"] = dict([chance.pick(list(options.items()))])
    # Only the classic games set conditions, but a record may.
    asks = chance.below(4 if rules == "classic" else 12) if conditions else None
    if asks == 0:
        fields["minimum"] = (chance.pick(_MINIMUMS), chance.pick(_MINIMUMS))
    elif asks == 1:
        fields["required"] = chance.pick(NAMED_YAKU)
    return msgspec.convert(fields, Terms)


def traits_of_terms(terms: Terms) -> set[str]:
    usual = asdict(RULE_SETS[terms.rules].options)
    traits = {
        f"{name} {'on' if value else 'off'}"
        for name, value in asdict(terms.rules_in_force().options).items()
        if value != usual[name]
    }
    if terms.options and len(terms.options) < len(usual):
        traits.add("only one option named")
    if terms.condition().minimum != (1, 1):
        traits.add("a minimum")
    if terms.required:
        traits |= {"a required yaku", f"{terms.required[0]} required"}
    return traits


def true_of(facts: Mapping[str, object]) -> set[str]:
    return {trait for trait, holds in facts.items() if holds}


def varied(items: Iterable[tuple[T, set[str]]], each: int) -> Iterator[tuple[T, set[str]]]:
    """Those that show a trait which fewer than `each` before them have shown."""
    seen: Counter[str] = Counter()
    for item, traits in items:
        if any(seen[trait] < each for trait in traits):
            seen.update(traits)
            yield item, traits
