"""The `lessonreel` command. Each subcommand's module imports what it needs only when it runs."""

import argparse
import os
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NoReturn

from lessonreel.base.findings import Problem, Refusal
from lessonreel.cli.reporting import report

STOPPED = 130


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"lessonreel {version('lessonreel')}")
        parser.exit()


def parser() -> argparse.ArgumentParser:
    # Each worker imports this module again, as part of the main script, and needs no command.
    from lessonreel.cli import build, check, diff, new, package, preview, publish, render, voices

    top = argparse.ArgumentParser(
        prog="lessonreel", description="Narrated lesson videos from Markdown."
    )
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (new, build, check, diff, preview, render, package, publish, voices):
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    return top


def run(arguments: Sequence[str]) -> int:
    """Runs a command and gives its exit status."""
    given = parser().parse_args(arguments)
    try:
        status: int = given.run(given)
    except Refusal as refusal:
        report(refusal.findings)
    except Problem as problem:
        print(f"lessonreel: {problem}", file=sys.stderr)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"lessonreel: {place}{error.strerror or error}", file=sys.stderr)
    except KeyboardInterrupt:
        print("lessonreel: stopped", file=sys.stderr)
        return STOPPED
    else:
        return status
    return 1


def main() -> NoReturn:
    _on_stop_signals(_interrupt)
    _leave(run(sys.argv[1:] or ["--help"]))


def _on_stop_signals(handler: Callable[[int, object], None] | signal.Handlers) -> None:
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, handler)


def _interrupt(*_: object) -> NoReturn:
    """Lets the command tidy up. A second signal does not wait for that."""
    _on_stop_signals(lambda *_: _leave(STOPPED))
    raise KeyboardInterrupt


def _leave(status: int) -> NoReturn:
    _on_stop_signals(signal.SIG_IGN)
    with suppress(BrokenPipeError, RuntimeError):  # a second signal may come during a write
        sys.stdout.flush()
        sys.stderr.flush()
    if tidy := getattr(sys.modules.get("lessonreel.build.workers.processes"), "tidy_up", None):
        tidy()
    # All is written. This neither waits for a voice that is still loading nor unloads libraries.
    os._exit(status)
