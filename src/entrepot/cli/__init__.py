"""The `entrepot` command. Each subcommand imports what it needs only when it runs."""

import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from cyclopts import App, CycloptsError, Parameter

from entrepot.cli.files import forecast, inspect, recover, replay
from entrepot.cli.play import play
from entrepot.cli.rules import check
from entrepot.cli.simulate import simulate
from entrepot.cli.tournament import tournament
from entrepot.core.files import BadInput, suggestion
from entrepot.core.release import VERSION
from entrepot.core.texts import text
from entrepot.storage.failures import SaveFailed

BAD_INPUT = 2
INTERRUPTED = 130

app = App(
    name="entrepot",
    help="A strategy game of trade, faith and empire in the age of sail.",  # not shown
    version=VERSION,
    default_parameter=Parameter(negative=()),
    result_action="return_value",
    suppress_keyboard_interrupt=False,
)
app.default(play)
for command in (play, inspect, simulate, tournament, forecast, replay, recover):
    app.command(command)
app.command(App(name="rules", help="Work with rulesets and mods."))  # not shown
app["rules"].command(check)


def main(arguments: Sequence[str] | None = None) -> None:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # not every terminal can spell "Entrepôt"
    try:
        _check_command(sys.argv[1:] if arguments is None else arguments)
        status = app(arguments, exit_on_error=False, print_error=False)
    except (BadInput, SaveFailed, CycloptsError) as error:
        print(error, file=sys.stderr)
        status = BAD_INPUT
    except OSError as error:
        print(f"{error.filename or 'entrepot'}: {error.strerror or error}", file=sys.stderr)
        status = BAD_INPUT
    except KeyboardInterrupt:
        status = INTERRUPTED
    sys.exit(status or 0)


def _check_command(arguments: Sequence[str]) -> None:
    """A misspelt command would otherwise be taken for a file to play."""
    commands = [name for name in app if not name.startswith("-")]
    for word in arguments[:1]:
        if word not in commands and word.isalpha() and not Path(word).exists():
            raise BadInput(text("cli-no-such-command", word=word, hint=suggestion(word, commands)))
