"""The `liyanna` command. Each subcommand imports what is slow to load only when it runs."""

import click

from liyanna.cli.convert import convert
from liyanna.cli.score import score
from liyanna.cli.serve import serve
from liyanna.cli.site import site
from liyanna.cli.upgrade import upgrade_zoo


@click.group(
    commands=[convert, score, serve, site, upgrade_zoo], context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="liyanna")
def main() -> None:
    """Convert Singlish, Sinhala typed in Latin letters, into Sinhala script."""
