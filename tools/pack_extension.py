"""Packs the extension into one zip for each store."""

import json
import zipfile
from pathlib import Path
from typing import Any

import click

ROOT = Path(__file__).parents[1]
EXTENSION = ROOT / "extension"
FOLDERS = ("background", "common", "content", "detector", "icons", "pages")
SUFFIXES = (".css", ".html", ".js", ".png")
STORES = ("chrome", "edge", "firefox")


def manifest_for(store: str) -> dict[str, Any]:
    """The shared manifest without the other browser's keys, about which a store would complain."""
    manifest = json.loads((EXTENSION / "manifest.json").read_text("utf-8"))
    if store == "firefox":
        del manifest["background"]["service_worker"], manifest["minimum_chrome_version"]
    else:
        del manifest["background"]["scripts"], manifest["browser_specific_settings"]
    return manifest


def pack(store: str, folder: Path) -> Path:
    manifest = manifest_for(store)
    contents = {"manifest.json": json.dumps(manifest, indent=2).encode()}
    for name in FOLDERS:
        for path in sorted((EXTENSION / name).rglob("*")):
            if path.suffix in SUFFIXES:
                contents[path.relative_to(EXTENSION).as_posix()] = path.read_bytes()
    folder.mkdir(parents=True, exist_ok=True)
    target = folder / f"liyanna-{store}-{manifest['version']}.zip"
    with zipfile.ZipFile(target, "w") as archive:
        for name, content in contents.items():
            # A fixed date, so that the same sources give the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED, 9)
    return target


@click.command(help=__doc__)
@click.option("--output", type=click.Path(file_okay=False, path_type=Path), default=ROOT / "dist", help="[dist/]")
def main(output: Path) -> None:
    for store in STORES:
        target = pack(store, output)
        click.echo(f"{target}  {target.stat().st_size / 1000:.0f} KB")
