"""The ``bothends`` command. Exit status: 0 success, 1 a tested program is wrong, 2 it failed."""

import sys

INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    """Run the command with these arguments, or else with the process's own."""
    # The imports are in here because Ctrl+C may come while they load.
    try:
        if argv is None:
            from pylib.cli import interrupts

            interrupts.exit_at_once()
        from pylib.cli.dispatching import dispatch

        return dispatch(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return INTERRUPTED
