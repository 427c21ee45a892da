"""`wordwit site`."""

import shlex
from pathlib import Path

import click

from wordwit.cli.base import option, subcommand
from wordwit.cli.options import common_options
from wordwit.cli.page_options import page_setup
from wordwit.cli.terminal import Terminal
from wordwit.play.setup import Setup
from wordwit.present.i18n import _, later


@subcommand(
    "site",
    later("Write the browser app as a folder of files, for any static host. It plays offline too."),
    "site public",
    "site public --lang bg --words class.txt",
)
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@option(
    "--runtime",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    metavar="DIR",
    help=later("A Pyodide folder that you already have. Default: it is fetched with npm."),
)
@common_options(Setup)
def command(terminal: Terminal, request: Setup, folder: Path, runtime: Path | None) -> None:
    from wordwit.site.builder import site_files
    from wordwit.site.folder import write
    from wordwit.site.runtime import pinned_runtime, runtime_in

    own, chosen = page_setup(terminal, request)
    files = site_files(runtime_in(runtime) if runtime else pinned_runtime(), own, chosen)
    write(folder, files)
    size = sum(map(len, files.values()))
    terminal.emit(folder=str(folder), files=len(files), bytes=size)
    terminal.show(
        _(
            "The site is in {folder} ({size} MB). Copy it to any static host, or try it here:"
        ).format(folder=folder, size=round(size / 1e6))
    )
    trial = ("python3", "-m", "http.server", "--bind", "127.0.0.1", "--directory", str(folder))
    terminal.show_unbroken("  " + shlex.join(trial))
