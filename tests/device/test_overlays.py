import pytest

from handheld.hardware.lcd import SCREEN
from handheld.ui.overlays import PROMPT, Overlays, draw_overlays
from handheld.ui.surface import Target, Ui
from tests.driver import Driver


@pytest.mark.parametrize("prompt", ["command", "refused"])
def test_no_prompt_hides_the_mark_that_nothing_is_saved(prompt, language):
    system, ui = Driver(language=language).system, Ui()
    ui.draw_forms(system, [], 0)
    # The only free place is where the prompt will be.
    ui.add(Target("crowd", SCREEN._replace(h=PROMPT.y), None))
    draw_overlays(ui, Overlays(None, prompt == "command", False, prompt == "refused", unsaved=True))
    assert system.text("not-saved") in [label.text for label in ui.visible_labels()]
