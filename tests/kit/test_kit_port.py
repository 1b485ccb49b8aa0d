"""The worked port is built and asked conform's questions, and so are copies of it with one mistake each."""

import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image

from handheld.cli import main
from handheld.resources.prc import decode_prc
from roms.kit.conform.program import run
from roms.kit.vectors.suites import Suite

LEVELS = [f"--level={name}" for name in ("chance", "yaku", "rounds", "deals", "games", "com", "table")]
RULES = ["--rules=classic", "--rules=modern", "--rules=study"]
# The file; and for each mistake, what it is, the right text and the wrong text.
MISTAKES = {
    "board.c": [
        ("threes are not stacked", "return stack->count == 3;", "return 0;"),
        ("the field never widens", "columns = at / 2 + 1;", "{}"),
        ("the hand is not sorted", "    sort_row(&board->hand);", ""),
        ("the lower row fills first", "* 2 + turn % 2;", "* 2 + 1 - turn % 2;"),
        ("Com's backs never go", "seat == COM && step % 2 == 0;", "0;"),
        ("only Com's draw is marked", "step >= steps - 2", "step >= steps - 1"),
    ],
    "table.c": [
        ("a stack has no count", "if (size > 1) draw_count", "if (0) draw_count"),
        ("Com's hand shows when the player is lucky", " && round->winner != PLAYER", ""),
        ("the wins are always 0-0", "second, standing->wins[COM])", "format->outs ? 0 : second, 0)"),
        (
            "need-sum has the seats swapped",
            "minimum[PLAYER], round->terms.minimum[COM]",
            "minimum[COM], round->terms.minimum[PLAYER]",
        ),
        ("rounds count from 0", "standing->played + 1", "standing->played"),
        ("a long spread keeps to one row", "pile.count > KOIKOI_SPREAD_ROW_CARDS", "0"),
        ("a spread is not sorted", "    sort_row(&pile);", ""),
        ("calls are not counted", "calls > 1 ? SMALL_TEXT_CALLS", "0 ? SMALL_TEXT_CALLS"),
        ("a pile shows its first cards", "pile->count - shown + at", "at"),
        ("the waiting card is hidden", "if (round->waiting != NONE) draw_loose", "if (0) draw_loose"),
        ("the recap always says took", "(made.count > 1)", "1"),
    ],
    "play.c": [
        (
            "a tap on nothing does not cancel",
            "app->spread = NONE;\n    pick(app, NONE);",
            "app->spread = NONE;",
        ),
        ("a tap on nothing leaves a spread", "app->spread = NONE;\n    pick(app, NONE);", "pick(app, NONE);"),
        ("a choice leaves a spread", "if (card != NONE) app->spread = NONE;", ""),
        ("a second tap leaves a spread", " || value == app->spread", ""),
        (
            "a move leaves a spread",
            "    show_screen(app, TABLE);",
            "    { short was = app->spread; show_screen(app, TABLE); app->spread = was; }",
        ),
        ("a pile does not cancel a choice", "case TAP_PILE:\n        pick(app, NONE);", "case TAP_PILE:"),
        ("Com's call is not shown", "move == KOIKOI && round->phase != OVER;", "0;"),
        ("a peek has no bars", " && !app->is_peeking) return 0;", ") return 0;"),
        ("0 is not the tenth card", "== '0' ? 9", "== '0' ? 8"),
        ("an option is ignored", "saved->options[SMALL_OPTION_CUP_AS_PLAIN]", "0"),
    ],
    "window.c": [
        ("the totals leave out the round", "game_standing(&app->saved.game)", "app->saved.game.standing"),
        ("a long list has no plain page", "lines <= KOIKOI_WINDOW_PICTURED ? 0", "1 ? 0"),
        ("a dead arrow is black", "can_move ? HH_BLACK : HH_LIGHT", "HH_BLACK"),
        ("a lucky hand has no cards", "name == KOIKOI_YAKU_TESHI", "0"),
    ],
    "screens.c": [
        ("a lost game is ranked", "standing_winner(&end) != PLAYER", "0"),
        ("high scores are upside down", "value > table[at - 1].value", "value < table[at - 1].value"),
        ("Erase erases nothing", "saved->score_counts[was.game] = 0", "(void)0"),
        ("Start gives up with no question", "if (is_unfinished(app) && (", "if (0 && ("),
        ("a restart forgets the screen", "show_screen(app, app->saved.screen);", "show_screen(app, TITLE);"),
    ],
    "input.c": [
        ("Left goes right", "key == KEY_UP || key == KEY_LEFT", "key == KEY_UP"),
        ("the first arrow moves the mark", "if (app->is_focus_shown && target) {", "if (target) {"),
        ("the pen leaves the mark", "    app->is_focus_shown = 0;", ""),
        ("a tap outside leaves a list open", "kind == POPUP || kind == MENU", "kind == MENU"),
    ],
    "forms.c": [
        ("a drawn game is a lost one", "== NONE ? 2", "== NONE ? 1"),
        ("the new high score is not marked", "form->rank != NONE && score->id", "0 && score->id"),
    ],
}
pytestmark = pytest.mark.skipif(not shutil.which("make") or not shutil.which("cc"), reason="no C compiler")
needs_m68k = pytest.mark.skipif(
    not shutil.which("m68k-linux-gnu-gcc") or not shutil.which("qemu-m68k"), reason="no 68000 tools"
)


@pytest.fixture(scope="module")
def port(kit, tmp_path_factory):
    """A copy, since another test compares the kit's files."""
    folder = tmp_path_factory.mktemp("kit")
    for name in "include", "port":
        shutil.copytree(kit / name, folder / name)
    return folder / "port"


@pytest.fixture(scope="module")
def mistaken(port):
    """Builds the port with one change."""
    compiler = ["cc", "-O1", f"-I{port}", f"-I{port}/../include"]
    (game := port / "objects").mkdir()  # The game and the shell each have a screens.c.
    for sources, objects in (port, game), (port / "conform", port / "conform"):
        subprocess.check_call([*compiler, "-c", *sources.glob("*.c")], cwd=objects)

    def build(file, right, wrong):
        text = (port / file).read_text()
        assert right in text
        others = [path for path in game.glob("*.o") if path.stem != file[:-2]]
        command = [
            *compiler,
            "-O0",
            *others,
            *port.glob("conform/*.o"),
            "-x",
            "c",
            "-",
            "-o",
            port / "mistaken",
        ]
        subprocess.run(command, input=text.replace(right, wrong, 1), text=True, check=True)
        return str(port / "mistaken")

    return build


def make(port, *targets):
    subprocess.check_call(["make", "-s", "-C", port, *targets])


def test_it_conforms(port, capsys):
    make(port)
    assert main(["conform", *LEVELS, *RULES, "--", str(port / "answer")]) == 0
    assert "table-classic" in capsys.readouterr().out


@needs_m68k
def test_it_conforms_on_a_68000(port):
    make(port, "m68k")
    command = ["qemu-m68k", "-cpu", "m68000", str(port / "answer-m68k")]
    assert main(["conform", *LEVELS, *RULES, "--timeout=60", "--", *command]) == 0


@needs_m68k
def test_the_palm_application_is_within_the_limits(port):
    make(port, "palm")
    data = (port / "KoiKoi.prc").read_bytes()
    resources = decode_prc(data)
    assert data[60:68] == b"applHhKk"
    assert resources.keys() >= {("code", 0), ("code", 1), ("data", 0), ("tAIB", 1000), ("tver", 1000)}
    assert max(map(len, resources.values())) < 64_000


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [pytest.param(file, *row[1:], id=row[0]) for file, rows in MISTAKES.items() for row in rows],
)
def test_a_one_line_mistake_changes_a_frame(mistaken, file, right, wrong):
    command = [mistaken(file, right, wrong)]
    for case in Suite("table", "classic").cases():
        if run(command, [case.line], 10).answers != [case.expect]:
            return
    pytest.fail("every frame still matches")


def test_the_first_difference_is_told_and_pictured(mistaken, tmp_path, capsys):
    program = mistaken("table.c", "if (size > 1) draw_count", "if (0) draw_count")
    assert main(["conform", "--level=table", f"--pictures={tmp_path}", "--", program]) == 1
    told = capsys.readouterr().out
    assert "step 1, after 'tap 20 152', differs on the screen table" in told
    assert "pixels differ, in x" in told
    expected, got, marked = (
        np.array(Image.open(tmp_path / f"{n}.png")) for n in ("expected", "got", "difference")
    )
    assert np.array_equal(marked == 0, expected != got)
    assert 0 < (expected != got).sum() <= 9 * 11
