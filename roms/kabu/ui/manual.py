"""The help pages. Their rules and odds are those in force."""

from functools import partial

from handheld.graphics.rect import Rect
from handheld.system.rom import System
from handheld.ui.help import Pages, Row, gap, text_rows, together
from handheld.ui.surface import Ui
from roms.hanafuda.deck import month
from roms.hanafuda.ui.gallery import Gallery
from roms.hanafuda.ui.pictures import CARD_HEIGHT, CARD_WIDTH
from roms.kabu.com.coach import odds_table
from roms.kabu.engine import Rules
from roms.kabu.engine.hands import total, values
from roms.kabu.engine.rules import CARDS
from roms.kabu.session import Session
from roms.kabu.ui.hint import gain_text
from roms.kabu.ui.painter import draw_valued_card
from roms.kabu.ui.sheets import cells_row
from roms.kabu.ui.words import total_name

SUM_EXAMPLE = (28, 24, 12)  # 8 + 7 + 4
SPECIAL_EXAMPLES = {"arashi": (8, 9, 10), "kuppin": (32, 0), "shippin": (12, 0)}
ODDS_CELL = 45


def how_to_play(session: Session) -> Pages:
    system, rules, t = session.system, session.rules_in_force, session.system.text
    hand = values(SUM_EXAMPLE)
    sum_shown = t(
        "sum-example", sum=sum(hand), total=total(hand), name=total_name(system, rules, total(hand))
    )
    rows = [*text_rows(t("help-aim")), _example(SUM_EXAMPLE, sum_shown)]
    ties = t("help-ties-dealer" if rules.options.ties_to_dealer else "help-ties-level")
    for text in t("help-deal"), t(f"help-{rules.name}", ties=ties), t("help-year"):
        rows += [*text_rows(text), gap()]
    rows += [*_special_rows(system, rules), together(text_rows(t("help-writing")))]
    return Pages(system, t("how-to-play"), rows, ("advice", "advice", lambda: system.open(advice(session))))


def hand_names(session: Session) -> Pages:
    system, rules = session.system, session.rules_in_force
    lines = [f"{number}   {total_name(system, rules, number)}" for number in range(9, -1, -1)]
    rows = text_rows("\n".join(["# " + system.text(f"rules-{rules.name}"), *lines]))
    return Pages(system, system.text("hand-names"), [*rows, *_special_rows(system, rules)])


def advice(session: Session) -> Pages:
    system, rules, t = session.system, session.rules_in_force, session.system.text
    table = [cells_row(t("you-hold"), (t("stand"), t("draw")), "bold", ODDS_CELL)]
    for held, (stand, draw) in odds_table(rules).items():
        so_far = total(map(int, held.split("-")))
        cells = (
            "-" if so_far in rules.must_draw else gain_text(stand),
            "-" if so_far in rules.must_stand else gain_text(draw),
        )
        table.append(cells_row(held, cells, width=ODDS_CELL))
    rows = [
        *text_rows(t(f"advice-{rules.name}")),
        gap(),
        together([*text_rows(t("advice-table")), *table]),
        gap(),
        *text_rows(t("advice-more")),
    ]
    return Pages(system, t("advice"), rows)


def gallery(session: Session) -> Gallery:
    return Gallery(session.system, partial(card_note, session.system), month(CARDS[-1]))


def card_note(system: System, card: int) -> str:
    return system.text("card-worth", value=month(card))


def _special_rows(system: System, rules: Rules) -> list[Row]:
    t, rows = system.text, []
    for name, cards in SPECIAL_EXAMPLES.items():
        note = t(f"arashi-{rules.name}" if name == "arashi" else f"opening-{rules.name}")
        parts = [*text_rows("# " + t(name)), _example(cards, t(f"{name}-is")), *text_rows(note)]
        rows += [together(parts), gap()]
    return rows


def _example(cards: tuple[int, ...], caption: str) -> Row:
    """Cards with their values, and two lines beside them."""

    def draw(ui: Ui, room: Rect) -> None:
        for place, card in enumerate(cards):
            draw_valued_card(ui, card, (room.x + place * (CARD_WIDTH + 1), room.y + 1))
        indent = len(cards) * (CARD_WIDTH + 1) + 4
        ui.paragraph(caption, Rect(room.x + indent, room.y + 2, room.w - indent, CARD_HEIGHT))

    return Row(CARD_HEIGHT + 4, draw)
