"""Gets the data folder ready and runs daphne."""

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server
from django.core.management import call_command
from django.db import connections


def serve(host: str, port: int) -> None:
    call_command("migrate", verbosity=0)
    call_command("collectstatic", interactive=False, verbosity=0, ignore=["*-4.*", "ext"])
    connections.close_all()
    from config.asgi import application

    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=host, port=port),
        # A page sends only a number. The limit on whole messages stays: it binds ours too.
        websocket_max_frame_size=1024,
        ready_callable=lambda: print(f"Tableside is at http://localhost:{port}/", flush=True),
    )
    server.run()
    if server.abort_start:
        raise SystemExit(f"Could not listen on port {port}. Try another with --port.")
