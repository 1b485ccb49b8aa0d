"""The `handheld` command: picks the subcommand and turns errors into one line."""

import gc
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from handheld.errors import UserError
from handheld.plugins import plugins
from handheld.streams import complain, guarded_streams

GROUP = "handheld.commands"


class OneLineParser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def main(argv: Sequence[str] | None = None) -> int:
    # The arrays are small: more threads would only cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        with guarded_streams():
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 141
    except UserError as error:
        complain(str(error))
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        complain(f"{place}{error.strerror or error}")
    return 1


def _dispatch(words: list[str]) -> int:
    commands = plugins(GROUP)
    named = bool(words) and not words[0].startswith("-")
    name = words.pop(0) if named else "run"
    if name not in commands:
        raise UserError(f"no command is called {name!r}: choose from {', '.join(commands)}")
    # Importing makes many objects and no garbage.
    gc.disable()
    module = import_module(commands[name])
    gc.enable()
    parser = OneLineParser(
        prog=f"handheld {name}" if named else "handheld",
        description=module.__doc__,
        formatter_class=RawDescriptionHelpFormatter,
    )
    module.configure(parser)
    if not named and {"-h", "--help"} & set(words):
        parser.epilog = f"{parser.epilog or ''}\n\n{_overview(commands)}"
    status: int = module.main(parser.parse_args(words))
    return status


def _overview(commands: dict[str, str]) -> str:
    lines = ["commands (handheld COMMAND --help tells more):"]
    for name, module in commands.items():
        lines.append(f"  {name:<9}{(import_module(module).__doc__ or '').splitlines()[0]}")
    return "\n".join(lines)
