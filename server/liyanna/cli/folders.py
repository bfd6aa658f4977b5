"""Converts every file in a folder."""

from pathlib import Path

import click

from liyanna.cli.common import STDIO, reading
from liyanna.cli.job import Job, ModelsMissing

# What systems and Office leave in a folder.
_LEFT_BY_PROGRAMS = (".", "~$", "__macosx", "desktop.ini", "thumbs.db")


def convert_folder(job: Job, folder: Path, output: Path) -> None:
    """A file that cannot be converted is named, and the others are still done."""
    if output == STDIO or (output.exists() and not output.is_dir()):
        raise click.UsageError(f"{folder} is a folder. Give --output another folder, or use --in-place.")
    inner, outer = sorted((folder.resolve(), output.resolve()), reverse=True)
    if inner.is_relative_to(outer) and not job.in_place:
        raise click.UsageError("Neither folder may be inside the other. To replace the files, use --in-place.")
    names = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    names = [name for name in names if not any(part.lower().startswith(_LEFT_BY_PROGRAMS) for part in name.parts)]
    if not names:
        raise click.ClickException(f"{folder} has no files.")
    failed = 0
    for name in names:
        try:
            with reading(folder / name) as file:
                layout = job.layout(job.format_of(folder / name, file), among_others=True)
                (output / name).parent.mkdir(parents=True, exist_ok=True)
                job.run(file, folder / name, output / name, layout)
        except (click.UsageError, ModelsMissing):
            raise
        except click.ClickException as error:
            error.show()
            failed += 1
    if failed:
        raise click.ClickException(f"{len(names) - failed} of the {len(names)} files were converted.")
