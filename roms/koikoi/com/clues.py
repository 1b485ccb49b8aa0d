"""What a seat's play shows of its hand: four bits a month, laid out like a mask of cards."""

import numpy as np

from roms.koikoi.com.batch import Ints

EACH_MONTH = 0x111111111111
# It left the month on the field to capture elsewhere, did so twice, left it to discard, or discarded it.
SKIPPED, SKIPPED_TWICE, PASSED, THROWN = 1, 2, 4, 8


# A month is of the first kind whose bits it has. With each kind stands how likely its unseen cards
# are to be in that hand, as counted in self-play: 100 is an even spread.
_KINDS = {PASSED: 28, SKIPPED_TWICE: 78, THROWN | SKIPPED: 190, THROWN: 200, SKIPPED: 85, 0: 110}
CLUE_KIND_COUNT = len(_KINDS)
CLUE_KINDS = np.array([[bits & needed == needed for needed in _KINDS].index(True) for bits in range(16)])
LIKELY_HELD = np.array(list(_KINDS.values()))[CLUE_KINDS]


def months_in(cards: Ints) -> Ints:
    """The lowest bit of each month that has any of the cards."""
    pairs = cards | cards >> 2
    return (pairs | pairs >> 1) & EACH_MONTH


def after_laying(clues: Ints, field: Ints, card: Ints) -> Ints:
    """The clues of a seat that has laid `card` on `field`."""
    lying, month = months_in(field), 1 << (card & ~3)
    left = lying & ~month
    skipped = left * SKIPPED | (left & clues) * SKIPPED_TWICE
    return clues | np.where(lying & month, skipped, left * PASSED | month * THROWN)
