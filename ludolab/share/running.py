"""Starting the two servers, and telling the teacher where they are."""

import asyncio
import socket
import sys
import tempfile
import threading
import webbrowser
from pathlib import Path

import segno

from ludolab.console import cannot_write_in
from ludolab.share import network, poster
from ludolab.share.inbox import Inbox
from ludolab.share.invitation import Invitation
from ludolab.share.server import classroom
from ludolab.site.places import Link
from rules_engine.locale import Words


def share(
    site: dict[str, bytes],
    host: str,
    sockets: list[socket.socket],
    link: Link | None,
    results: Path | None,
    open_browser: bool,
    say: Words,
) -> None:
    """Runs until Ctrl+C."""
    invitation = Invitation(
        host, sockets[0].getsockname()[1], link, _inbox(results, say) if results else None
    )
    network.allow_many_connections()

    async def serve() -> None:
        classroom(site, invitation.inbox).add_sockets(sockets)
        page = poster.serve(invitation, say)
        _greet(invitation, page, say)
        if open_browser:  # Some browsers only return once they are closed.
            threading.Thread(target=webbrowser.open, args=[page], daemon=True).start()
        await asyncio.Event().wait()

    asyncio.run(serve())


def _inbox(folder: Path, say: Words) -> Inbox:
    """A folder that cannot be written is better known now than when the class hands in."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder, prefix=".").close()
    except OSError as error:
        raise cannot_write_in(folder, error, say) from None
    return Inbox(folder, say)


def _greet(invitation: Invitation, page: str, say: Words) -> None:
    hosts, inbox = invitation.hosts(), invitation.inbox
    first, *others = map(invitation.full, hosts or [network.LOOPBACK])
    if sys.stdout.isatty():
        segno.make_qr(first).terminal(compact=True)
    lines = [say("Pupils open this address:") if hosts else poster.no_network(say), f"\n    {first}\n"]
    if others:
        lines += [say("If tablets cannot reach it, try:"), *(f"    {other}" for other in others), ""]
    lines += [say("Show this page on the projector:"), f"\n    {page}\n"]
    if inbox:
        lines.append(
            say("The class code is {code}. Results go in {folder}", code=inbox.code, folder=inbox.folder)
        )
    else:
        lines.append(say("“Hand in” saves a file on each tablet. To collect results here, add --results."))
    print("\n".join([*lines, say("Leave this window open. To stop, press Ctrl+C.")]))
