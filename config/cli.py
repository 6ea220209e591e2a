"""The `tableside` command."""

import argparse
import os

import django


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="tableside", description="An online game table.")
    commands = parser.add_subparsers(dest="command", required=True)
    serving = commands.add_parser("serve", help="run the server")
    serving.add_argument("--port", type=int, default=8000)
    serving.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    arguments = parser.parse_args(argv)

    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    django.setup()
    from config.server import serve

    serve(arguments.host, arguments.port)
