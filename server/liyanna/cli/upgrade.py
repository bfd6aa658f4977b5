"""`liyanna upgrade-zoo`."""

from pathlib import Path

import click


@click.command("upgrade-zoo")
@click.argument("old", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.argument("new", type=click.Path(path_type=Path))
def upgrade_zoo(old: Path, new: Path) -> None:
    """Convert models trained with an earlier release. OLD is left alone."""
    from liyanna.upgrade import zoo
    from liyanna.zoo import ModelError

    click.echo("Converting the models, which takes about half a minute.", err=True)
    try:
        zoo.upgrade_zoo(old, new)
    except (ModelError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"Done. Use them with --zoo {new}, or LIYANNA_ZOO={new}.", err=True)
