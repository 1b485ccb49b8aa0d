"""List the displays, inputs and permissions found, and say what to fix.

Give it the flags or the --config that you run with, as the same user.
"""

from argparse import ArgumentParser, Namespace

from handheld.commands.run import add_settings_options, settings_from


def configure(parser: ArgumentParser) -> None:
    add_settings_options(parser)
    parser.add_argument(
        "--test-picture", action="store_true", help="then show a test picture, and echo touches and keys"
    )


def main(args: Namespace) -> int:
    from handheld.hosts.doctor.checks import CHECKS

    settings, faults = settings_from(args), 0
    for heading, check in CHECKS.items():
        print(heading)
        for verdict, text in check(settings):
            print(f"  {verdict:<5}{text}")
            faults += verdict == "FIX"
    print(f"{faults} to fix." if faults else "Nothing to fix.", flush=True)
    if args.test_picture:
        from handheld.hosts.doctor.picture import show_test_picture

        print(*(show_test_picture(settings) or ["No touch or key was heard."]), sep="\n")
    return 1 if faults else 0
