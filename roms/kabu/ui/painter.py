"""Drawing a board."""

import numpy as np

from handheld.graphics.font import LINE
from handheld.graphics.pixels import BLACK, LIGHT, WHITE
from handheld.graphics.rect import Rect
from handheld.resources.fonts import font
from handheld.ui.controls import large_text
from handheld.ui.surface import Ui
from roms.hanafuda.deck import month
from roms.hanafuda.ui.pictures import Point, draw_card, draw_empty_place, draw_tag
from roms.kabu.engine.hands import Special, is_arashi, total, values
from roms.kabu.engine.rules import DEALS_IN_YEAR
from roms.kabu.ui import layout
from roms.kabu.ui.board import Board, card_spot
from roms.kabu.ui.words import SEAT_NAMES, signed, total_name


def draw_board(ui: Ui, board: Board, message: str) -> None:
    _draw_seats(ui, board)
    _draw_band(ui, board)
    for place in range(len(layout.COLUMNS) if board.draw is None else 0):
        _draw_column(ui, board, place)
    for seat, card in (board.draw or {}).items():
        x, y = layout.DRAW_SPOTS[seat]
        draw_badge(ui, seat, (x + layout.DRAW_BADGE[0], y + layout.DRAW_BADGE[1]))
        draw_valued_card(ui, card, (x, y))
    if board.in_the_air:
        draw_card(ui, None, board.in_the_air)
    if board.shout:
        _draw_shout(ui, board.shout, layout.DEALER_SHOUT if board.dealer_special else layout.COLUMN_SHOUT)
    ui.fill(layout.MESSAGE)
    ui.text(message, Rect(1, layout.MESSAGE.y + 1, layout.MESSAGE.w - 2, LINE), "centre", shade=WHITE)


def draw_valued_card(ui: Ui, card: int | None, at: Point) -> None:
    """The value is all that counts here, so it is larger than the deck's own month numbers."""
    draw_card(ui, card, at)
    if card is not None:
        digits = font("regular").render(str(month(card)))
        draw_tag(ui, digits[digits.any(1)], at)


def draw_badge(ui: Ui, seat: int, at: Point) -> None:
    badge = ui.system.bitmap(f"badge-{SEAT_NAMES[seat]}")
    # Its white shows only between the ends of each row, so that it can lie on grey.
    inked = badge != WHITE
    ui.blit(badge, *at, (inked.cumsum(1) > 0) & (inked[:, ::-1].cumsum(1) > 0)[:, ::-1])


def draw_portrait(ui: Ui, seat: int, mood: str, at: Point) -> None:
    ui.icon(f"{SEAT_NAMES[seat]}-{mood}", *at)


def draw_stake(ui: Ui, place: int, seat: int, stake: int) -> None:
    x, y = layout.COLUMNS[place][:2]
    draw_badge(ui, seat, (x + layout.COLUMN_BADGE[0], y + layout.COLUMN_BADGE[1]))
    chip = layout.COLUMN_STAKE.moved(x, y)
    ui.box(chip, corner=3)
    ui.text(str(stake), chip, "centre")


def _draw_shout(ui: Ui, special: Special, box: Rect) -> None:
    ui.cover(box.grown(2))
    ui.fill(box.grown(2), BLACK, corner=3)
    ui.fill(box.grown(1), WHITE, corner=3)
    ui.fill(box, BLACK, corner=2)
    large_text(ui, ui.t("shout", hand=ui.t(special)), box.centre[0], box.centre[1] - LINE, WHITE)


def _draw_seats(ui: Ui, board: Board) -> None:
    view = board.view
    points = view.points_after if board.paid else view.points
    for seat, plate in enumerate(layout.PLATES):
        if seat == view.dealer and board.draw is None:
            ui.fill(plate._replace(h=plate.h + 2), LIGHT, corner=2)
        heading = signed(points[seat] - view.points[seat]) if board.paid else ui.t(SEAT_NAMES[seat])
        ui.text(heading, Rect(plate.x, 2, plate.w, LINE), "centre")
        ui.text(str(points[seat]), Rect(plate.x, 14, plate.w, LINE), "centre", "bold")
    for seat, at in layout.PORTRAITS.items():
        draw_portrait(ui, seat, board.moods[seat], at)


def _draw_band(ui: Ui, board: Board) -> None:
    ui.fill(layout.BAND, LIGHT)
    ui.paragraph(ui.t("deal-of", number=board.view.number, limit=DEALS_IN_YEAR), layout.STATUS, "centre")
    draw_card(ui, None, (layout.STOCK[0] + 2, layout.STOCK[1]))
    draw_card(ui, None, layout.STOCK)
    if board.draw is not None:
        return
    ui.fill(layout.BAND_DIVIDER, WHITE)
    for card, at in zip(board.dealer_cards, layout.DEALER_CARDS, strict=False):
        draw_valued_card(ui, card, at)
    if len(hand := values(board.dealer_cards)) > 1:
        draw_badge(ui, board.view.dealer, layout.DEALER_BADGE)
        _draw_total(ui, board, hand, board.dealer_special, layout.DEALER_TOTAL, layout.DEALER_NAME)
    else:
        draw_badge(ui, board.view.dealer, (layout.DEALER_NAME.centre[0] - 6, layout.DEALER_BADGE[1]))
        ui.text(ui.t("dealer"), layout.DEALER_NAME, "centre")


def _draw_column(ui: Ui, board: Board, place: int) -> None:
    x, y = layout.COLUMNS[place][:2]
    if place >= board.laid:
        draw_empty_place(ui, card_spot(place, 0))
        return
    if place:
        ui.area(Rect(x - 1, y + 1, 1, layout.COLUMN_NAME.y - 1))[::2] = LIGHT
    column = board.column(place)
    for index, card in enumerate(column.cards):
        draw_valued_card(ui, card, card_spot(place, index))
    if column.backer is not None:
        draw_stake(ui, place, column.backer, column.stake)
    if len(column.cards) > 1 and None not in column.cards:
        hand = values(column.cards)
        special: Special | None = "arashi" if is_arashi(hand) else None
        _draw_total(ui, board, hand, special, layout.COLUMN_TOTAL.moved(x, y), layout.COLUMN_NAME.moved(x, y))
    if column.pays is not None:
        won = board.view.paid[place] if board.paid else column.pays * column.stake
        result = signed(won) if column.pays else "="
        room = layout.COLUMN_RESULT.moved(x, y)
        ui.text(result, room, "centre", "bold" if font("bold").width(result) <= room.w else "regular")


def _draw_total(
    ui: Ui, board: Board, hand: tuple[int, ...], special: Special | None, box: Rect, room: Rect
) -> None:
    ui.fill(box, BLACK, corner=1)
    ui.text(str(total(hand)), box.moved(0, 1), "centre", "bold", WHITE)
    name = ui.t(special) if special else total_name(ui.system, board.view.rules, total(hand))
    if name.isascii():
        ui.text(name, room, "centre")
    else:
        kana = np.hstack([ui.system.bitmap(f"kana-{char}") for char in name])
        ui.overlay(kana, room.x + (room.w + 1 - kana.shape[1]) // 2, room.y + 1)
