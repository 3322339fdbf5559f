"""Binds a port and serves the game until it is interrupted."""

import errno
import gc
import socket
import sys
import webbrowser
from threading import Thread

import uvicorn

from entrepot.core.files import BadInput
from entrepot.core.texts import text
from entrepot.server.app import Site
from entrepot.server.reach import LOOPBACK, USUAL_PORT

OTHER_PORTS_TRIED = 20
# An order gives up the interpreter at each touch of the disk, and waits this long to get it back
# from another game's computer turn.
SWITCH_INTERVAL = 0.001
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def listen(port: int | None, host: str = LOOPBACK) -> socket.socket:
    """With no port asked for, takes the usual one or the next that is free."""
    choices = range(USUAL_PORT, USUAL_PORT + OTHER_PORTS_TRIED) if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    if not host:
        raise BadInput(text("serve-no-host"))
    for choice in choices:
        try:
            listener = socket.create_server((host, choice), family=family)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise BadInput(text("serve-wrong-host", host=host)) from None
            cause = "busy" if code == errno.EADDRINUSE else "forbidden"
        else:
            # Connections inherit this; without it every reply waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(text(f"serve-port-{cause}", port=str(choice)))


class Server(uvicorn.Server):
    def __init__(self, site: Site) -> None:
        config = uvicorn.Config(
            site.app,
            log_level="warning",
            http="httptools",
            ws="none",
            lifespan="on",
            timeout_graceful_shutdown=2,
            proxy_headers=bool(site.reach.public_url),
        )
        super().__init__(config)
        self._site = site

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._site.rooms.close_all()  # a stream never ends by itself
        await super().shutdown(sockets)


def serve(site: Site, listener: socket.socket, open_browser: bool) -> None:
    address = f"{site.reach.for_owner}/#key="
    print(text("serve-at", link=address + site.keyring.owners), flush=True)
    if site.reach.is_open:
        print(text("serve-friends-at", address=site.reach.for_guests), flush=True)
    print(text("serve-how-to-stop"), flush=True)
    if open_browser:
        link = address + site.keyring.new_ticket()
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    # Or a search of all the loaded code and games for garbage now and then holds up an order.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_INTERVAL)
    Server(site).run(sockets=[listener])
