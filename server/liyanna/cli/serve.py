"""`liyanna serve`."""

import os

import click


@click.command()
@click.option("--host", help="The address to listen on.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(1, 65535), help="The port to listen on.  [default: 8000]")
@click.option(
    "--workers",
    type=click.IntRange(1),
    help="Worker processes; on Windows, always one.  [default: one a core, up to 4]",
)
def serve(**options: str | int | None) -> None:
    """Serve the API, the web page and the embed script.

    Each option overrides its LIYANNA_* variable. docs/self-hosting.md lists them all.
    """
    os.environ.update({f"LIYANNA_{name.upper()}": str(value) for name, value in options.items() if value is not None})
    if hasattr(os, "fork"):
        from liyanna.web.process.runner import Runner

        Runner().run()
    else:
        from liyanna.web.process import single

        single.run()
