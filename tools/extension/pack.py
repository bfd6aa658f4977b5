"""Packs the extension into one zip for each store."""

from pathlib import Path

import click

from liyanna.packing import STORES, extension_zip, manifest
from liyanna.zoo import ModelError


@click.command(help=__doc__)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), default="dist")
def main(output: Path) -> None:
    output.mkdir(parents=True, exist_ok=True)
    for store in STORES:
        target = output / f"liyanna-{store}-{manifest()['version']}.zip"
        try:
            size = target.write_bytes(extension_zip(store))
        except ModelError as error:
            raise click.ClickException(f"{error}; run `python -m tools extension models`") from error
        click.echo(f"{target}  {size / 1e6:.1f} MB")
