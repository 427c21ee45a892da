"""`wordwit serve`."""

import ipaddress
import socket
import webbrowser
from threading import Thread
from typing import TYPE_CHECKING

import click
import segno

from wordwit.cli.base import option, subcommand
from wordwit.cli.options import common_options
from wordwit.cli.page_options import page_setup
from wordwit.cli.qr import qr_lines
from wordwit.cli.terminal import Terminal, can_show
from wordwit.errors import BadInput
from wordwit.play.setup import Setup
from wordwit.present.i18n import _, later

if TYPE_CHECKING:
    from wordwit.server.service import Service


@subcommand(
    "serve",
    later("Open the browser app. It runs on this computer, and needs no network."),
    "serve",
    "serve --lang bg --port 8080 --no-browser",
    "serve --public --host 0.0.0.0",
    "serve --public --url https://example.org/wordwit/ --trust-proxy 127.0.0.1",
)
@option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=later("The port; 0 is any free one. Default: 8765 if it is free."),
)
@option(
    "--host",
    default="127.0.0.1",
    metavar="ADDRESS",
    help=later("The address to listen on. Default: this computer only."),
)
@option("--public", is_flag=True, help=later("Give each visitor games of their own, and limits."))
@option("--url", metavar="ADDRESS", help=later("The address that visitors see, behind a proxy."))
@option(
    "--trust-proxy",
    "proxies",
    multiple=True,
    metavar="ADDRESS",
    help=later("A proxy, or a network of them, that may pass on visitors' addresses."),
)
@option(
    "--limit",
    "limits",
    multiple=True,
    metavar="NAME=N",
    help=later("Change a limit of --public, such as requests=600 or solver-seconds=none."),
)
@option("--no-browser", is_flag=True, help=later("Only print the address."))
@common_options(Setup)
def command(
    terminal: Terminal,
    request: Setup,
    port: int | None,
    host: str,
    public: bool,
    url: str | None,
    proxies: tuple[str, ...],
    limits: tuple[str, ...],
    no_browser: bool,
) -> None:
    from wordwit.play.saves import Saves
    from wordwit.server.addresses import Url, network_urls
    from wordwit.server.limits import Limits
    from wordwit.server.public import Public
    from wordwit.server.service import Service
    from wordwit.server.serving import address, listen, serve

    if limits and not public:
        raise BadInput("bad-limit:private")
    allowed, trusted = Limits.read(limits), [_network(text) for text in proxies]
    seen_at = None if url is None else Url.read(url)
    own, chosen = page_setup(terminal, request)
    with listen(host, port) as listener:
        local, nearby = address(listener), network_urls(listener)
        service = Service(
            chosen,
            own,
            terminal.note,
            url=seen_at,
            nearby=next(iter(nearby), None),
            public=Public(Saves(terminal.note), allowed) if public else None,
        )
        if service.public:
            service.public.check_saves()
        _announce(terminal, service, local, [str(each) for each in nearby])
        _warn(terminal, service, listener, trusted)
        if not (no_browser or seen_at):
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=(local,), daemon=True).start()
        serve(service, listener, host, trusted)


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text.strip(), strict=False))
    except ValueError:
        raise BadInput("bad-proxy", text=text) from None


def _announce(terminal: Terminal, service: "Service", local: str, nearby: list[str]) -> None:
    terminal.emit(url=local, public_url=service.url and str(service.url), network_urls=nearby)
    terminal.show(_("wordwit is at {url} (Ctrl-C stops it).").format(url=service.url or local))
    if service.url:
        terminal.show(_("It listens on {url}").format(url=local))
    elif nearby:
        terminal.show(_("On a phone in the same network, open {url}").format(url=nearby[0]))
        if nearby[1:]:
            terminal.show(_("If that fails, try: {urls}").format(urls=" ".join(nearby[1:])))
    if (service.url or nearby) and can_show("▀▄█"):
        terminal.show_all(qr_lines(segno.make_qr(str(service.url or nearby[0]))))


def _warn(
    terminal: Terminal, service: "Service", listener: socket.socket, proxies: list[str]
) -> None:
    reachable = service.url or not ipaddress.ip_address(listener.getsockname()[0]).is_loopback
    if reachable and not service.public:
        terminal.note(_("Anyone who can reach this address can play, and shares your games."))
        terminal.note(_("With --public, each visitor has games of their own."))
    if service.public and service.url and not proxies:
        terminal.note(
            _("Behind a proxy, add --trust-proxy, or all visitors share the limits of one address.")
        )
