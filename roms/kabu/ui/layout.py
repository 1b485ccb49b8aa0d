"""Where things lie. Triples are by seat: the player, Fuku, Tora."""

from handheld.graphics.rect import Rect

SEATS_ROW = Rect(0, 0, 160, 27)  # a hint covers it
PORTRAITS = {1: (0, 0), 2: (134, 0)}
PLATES = (Rect(63, 0, 34, 27), Rect(27, 0, 34, 27), Rect(99, 0, 34, 27))  # the dealer's joins the band

BAND = Rect(0, 27, 160, 27)
STATUS = Rect(1, 29, 30, 23)
STOCK = (32, 29)
BAND_DIVIDER = Rect(55, 27, 1, 27)  # between the stock and the dealer's hand
DEALER_CARDS = ((58, 29), (78, 29), (98, 29))
DEALER_BADGE = (125, 29)
DEALER_TOTAL = Rect(141, 29, 12, 12)
DEALER_NAME = Rect(119, 42, 40, 11)
SPREAD_PITCH = 3  # of the stock, laid out for a cut with its top card at the right
CUT_REACH = 22  # how far the top of the stock moves aside
CUT_MARKER = (84, 50)
DRAW_SPOTS = ((70, 82), (34, 82), (106, 82))  # in the draw for first dealer
DRAW_BADGE = (4, -15)  # from a spot

COLUMNS = tuple(Rect(40 * place, 54, 40, 76) for place in range(4))
# From a column's top left corner.
COLUMN_CARDS = ((1, 2), (1, 21), (1, 40))
COLUMN_BADGE = (24, 2)
COLUMN_STAKE = Rect(22, 15, 16, 13)
COLUMN_RESULT = Rect(21, 32, 18, 11)
CLAIM_MARKER = (24, 7)
OPEN_MARKER = (24, 33)
COLUMN_TOTAL = Rect(24, 51, 12, 12)
COLUMN_NAME = Rect(0, 64, 40, 11)

MESSAGE = Rect(0, 130, 160, 13)
BUTTONS = Rect(1, 145, 158, 14)
STAKES = Rect(1, 145, 133, 14)
STAKE_OK = Rect(136, 145, 23, 14)
# The name of a special hand, away from its cards.
DEALER_SHOUT = Rect(22, 74, 116, 32)
COLUMN_SHOUT = Rect(2, 29, 156, 23)

TITLE_ART = (0, 15)
TITLE_LOGO = (36, 19)
TITLE_RULES = Rect(76, 0, 82, 13)
TITLE_SUMMARY = Rect(2, 85, 156, 22)
TITLE_PORTRAITS = {1: (4, 112), 2: (130, 112)}
TITLE_NAMES = {1: Rect(33, 114, 46, 11), 2: Rect(81, 114, 46, 11)}

PODIUM = tuple(Rect(2 + 53 * place, 44, 50, 70) for place in (1, 0, 2))  # at a year's end
PODIUM_STEP = 7  # lower for each seat that is ahead
