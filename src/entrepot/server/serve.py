"""Binds a port and serves the game until it is interrupted."""

import errno
import gc
import socket
import sys
import webbrowser
from threading import Thread

import uvicorn

from entrepot.core.files import BadInput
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
        raise BadInput("--host: give an address. 0.0.0.0 stands for all of this machine's.")
    for choice in choices:
        try:
            listener = socket.create_server((host, choice), family=family)
        except (OSError, TypeError) as error:
            code = getattr(error, "errno", None)
            if code not in (errno.EADDRINUSE, errno.EACCES):
                raise BadInput(
                    f"--host: {host} is not an address of this machine. 0.0.0.0 stands for all."
                ) from None
            is_busy = code == errno.EADDRINUSE
            cause = (
                "is already in use, perhaps by another Entrepôt" if is_busy else "is not allowed"
            )
        else:
            # Connections inherit this; without it every reply waits 40 ms for an acknowledgement.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise BadInput(f"--port: port {choice} {cause}. Choose another, or 0 for any that is free.")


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
    print(f"Entrepôt is at {address}{site.keyring.owners}", flush=True)
    if site.reach.is_open:
        print(f"Links for friends will lead to {site.reach.for_guests}", flush=True)
    print("Every order is saved as it is given. Ctrl-C stops the server.", flush=True)
    if open_browser:
        link = address + site.keyring.new_ticket()
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    # Or a search of all the loaded code and games for garbage now and then holds up an order.
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    sys.setswitchinterval(SWITCH_INTERVAL)
    Server(site).run(sockets=[listener])
