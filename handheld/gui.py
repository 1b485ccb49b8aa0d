"""`handheld` for a double click, where there is no console: an error is shown in a box."""

import sys
from contextlib import redirect_stderr
from io import StringIO

from handheld import cli


def main() -> int:
    with redirect_stderr(StringIO()) as said:
        try:
            status = cli.main()
        except SystemExit as exit:
            status = 1 if exit.code else 0
    if status == 1:
        from handheld.hosts.sdl.desktop import show_error

        show_error(said.getvalue().strip().rpartition("\n")[2].removeprefix("handheld: "))
    return status


if __name__ == "__main__":
    sys.exit(main())
