"""Made-up deals, and devices that open on them."""

import random

from handheld.system.services import placed
from roms.hanafuda.deck import DECK
from roms.koikoi.engine import CLASSIC, FORMATS, Condition, Deal, Game, rules_for
from roms.koikoi.engine.deal import check_settled
from roms.koikoi.saves import GAME, SavedGame, SavedRound
from tests.driver import Driver


def deal_with(rules=CLASSIC, *, hand=(), com=(), field=(), stock=(), dealer=0):
    """A settled deal that starts with these cards. The rest are filled in from a fixed seed."""
    rest = [card for card in DECK if card not in (*hand, *com, *field, *stock)]
    for seed in range(100_000):
        spare = iter(random.Random(seed).sample(rest, len(rest)))
        sizes = (hand, rules.hand_size), (com, rules.hand_size), (field, 8)
        first, second, laid = (
            (*cards, *(next(spare) for _ in range(size - len(cards)))) for cards, size in sizes
        )
        deal = Deal(dealer, (first, second), laid, (*stock, *spare))
        try:
            check_settled(rules, deal, Condition())
        except ValueError:
            continue
        return deal
    raise AssertionError("no settled deal has these cards")


def at_table(deal, moves=(), format="five", level="regular", options=None, **setup):
    """A device at the table of a saved game with this deal and these moves."""
    driver = Driver(rom="launcher", **setup)
    options = rules_for(FORMATS[format].rules, options).options
    saved = SavedGame(
        id="test", format=format, seed=1, options=options, level=level, rounds=[SavedRound(deal, list(moves))]
    )
    driver.device.save(placed(GAME, "koikoi", "player-1"), saved)
    return driver.do("key app1")


def at_first(wanted, format="five", **setup):
    """A device at the first position of seeded random play for which `wanted(round)` holds."""
    for seed in range(20_000):
        round, chance = Game(format, seed).next_round(), random.Random(seed)
        while not wanted(round) and not round.result:
            round.play("koikoi" if round.phase == "offer" else chance.choice(round.legal_moves()))
        if wanted(round):
            return at_table(round.deal, round.moves, format, **setup)
    raise AssertionError("no such position came up")


def game_of(driver):
    return driver.rom.session.playing.engine


def laid_again(driver):
    """The table, once the game behind it has been tampered with."""
    driver.system.show(driver.rom.first_form())
    return driver.do("settle; key back")


def players_offer(round):
    return round.phase == "offer" and round.seat == 0


def players_choice(round):
    return round.phase == "take" and round.seat == 0 and round.steps[-1].kind == "draw"
