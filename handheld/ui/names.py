"""What a person's name may be."""

import re
from typing import Annotated, Literal

from msgspec import Meta

LONGEST_NAME = 10
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Names = Literal["initials", "full", "off"]  # what may be put beside a high score
INITIALS = re.compile("[A-Z]{0,3}")
