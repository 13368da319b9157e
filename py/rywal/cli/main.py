"""The command line: its arguments, and one line for any bad input."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from pydantic import ValidationError

from rywal.cli.faults import describe
from rywal.cli.streams import complain, flush_output, need_output, standard_input
from rywal.core.errors import RywalError
from rywal.games import GAME_IDS


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RywalError(message)


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and low <= int(text) <= high):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {low} to {high}")
        return int(text)

    return parse


def parser() -> Parser:
    rywal = Parser(prog="rywal", description="Runs the solo opponent of a board game.")
    commands = rywal.add_subparsers(dest="command", required=True)

    serve = commands.add_parser("serve", help="build if needed, and serve the app on this machine")
    serve.add_argument("--port", type=whole_number(0, 65535), default=8000, help="0 takes any free port")

    build = commands.add_parser("build", help="write the whole static site")
    build.add_argument("--out", type=Path, required=True, metavar="DIR")

    simulate = commands.add_parser("simulate", help="play whole games against a stand-in player")
    simulate.add_argument("game", choices=GAME_IDS)
    simulate.add_argument("--games", type=whole_number(1, 1_000_000), default=100, metavar="N")
    simulate.add_argument("--seed", type=int, default=0, metavar="S")
    simulate.add_argument("--level", help="easy, medium or hard (Paolo); easy, normal, hard or brutal (MarsBot)")
    simulate.add_argument("--board", help="Paolo: new_york or practice_city")
    simulate.add_argument("--edition", help="Paolo: syndykat or blitzkrieg")
    simulate.add_argument("--mind", help="Paolo: booklet or thinking")
    simulate.add_argument("--player", help="the stand-in: simple or strong (Paolo); simple or cards (MarsBot)")
    simulate.add_argument("--map", metavar="ID", help="MarsBot: the map")
    simulate.add_argument("--with", metavar="LIST", help="MarsBot: expansions and modules, with commas between")
    simulate.add_argument(
        "--on-screen", dest="on-screen", metavar="LIST", help="MarsBot: any of committee, colonies and mars"
    )
    simulate.add_argument("--stop-after", type=whole_number(0, 1_000_000), metavar="N", help="bot turns")
    simulate.add_argument("--json", action="store_true", help="print one line of JSON for each game")

    commands.add_parser("decide", help="print the bot's choice for each position (JSON Lines on standard input)")

    show = commands.add_parser("show", help="print a saved position as JSON")
    show.add_argument("source", metavar="LINK_OR_FILE", help="- reads standard input")

    adopt = commands.add_parser("adopt", help="build in an owner's copy of Los Angeles or Nippon")
    adopt.add_argument("source", metavar="LINK_OR_FILE", help="- reads standard input")
    adopt.add_argument("--credit", required=True, metavar="NAME", help="the owner, as they wish to be named")
    adopt.add_argument("--board", choices=("los_angeles", "nippon"), help="needed only if the file has both")
    return rywal


def run(args: argparse.Namespace) -> None:
    if args.command in ("simulate", "decide", "show"):
        need_output()
    match args.command:
        case "serve":
            from rywal.cli.serve import serve

            serve(args.port)
        case "build":
            from rywal.cli.build import build

            build(args.out)
        case "simulate":
            from rywal.cli.simulate import simulate

            flags = ("level", "board", "edition", "mind", "player", "map", "with", "on-screen")
            options = {name: value for name in flags if (value := vars(args)[name])}
            simulate(args.game, options, args.games, args.seed, args.stop_after, as_json=args.json)
        case "decide":
            from rywal.cli.decide import decide

            decide(standard_input())
        case "show":
            from rywal.cli.show import show

            show(args.source)
        case "adopt":
            from rywal.cli.adopt import adopt

            adopt(args.source, args.credit, args.board)


def main(argv: Sequence[str] | None = None) -> int:
    try:
        try:
            run(parser().parse_args(argv))
        finally:
            flush_output()
    except (RywalError, ValidationError) as error:
        complain(describe(error))
        return 2
    except BrokenPipeError:
        pass  # The reader, such as `head`, has seen enough.
    except OSError as error:
        complain(f"cannot read or write: {error.strerror or error}")
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
