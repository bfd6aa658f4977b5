"""`liyanna site`."""

from pathlib import Path

import click


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def site(folder: Path) -> None:
    """Write the web app, embed.js and the extension's zip as static files.

    They work on any static host, under any path, and convert in the visitor's browser. Run it again on the same FOLDER
    to update it.
    """
    from liyanna.web.page.site import write_site
    from liyanna.zoo import ModelError

    try:
        size = write_site(folder)
    except (ModelError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Wrote {size / 1e6:.0f} MB to {folder}. Serve it over HTTPS, which the offline copy needs.", err=True)
