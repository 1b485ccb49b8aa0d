"""The rules of Oicho-Kabu. No drawing, no files and no hidden randomness."""

from roms.kabu.engine.deal import Deal, Result, Step
from roms.kabu.engine.hands import Column
from roms.kabu.engine.rules import COMMON, HOUSE, RULE_SETS, Options, Rules, rules_for
from roms.kabu.engine.view import View, view_of
from roms.kabu.engine.year import Year

__all__ = [
    "COMMON",
    "HOUSE",
    "RULE_SETS",
    "Column",
    "Deal",
    "Options",
    "Result",
    "Rules",
    "Step",
    "View",
    "Year",
    "rules_for",
    "view_of",
]
