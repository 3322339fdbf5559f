"""Binds a port on this machine and serves the game until it is interrupted."""

import errno
import gc
import socket
import webbrowser
from threading import Thread

import uvicorn
from litestar.types import ASGIApp

from entrepot.core.files import BadInput
from entrepot.server.keys import Keyring

LOOPBACK = "127.0.0.1"
USUAL_PORT = 1492
OTHER_PORTS_TRIED = 20


def listen(port: int | None) -> socket.socket:
    """With no port asked for, takes the usual one or the next that is free."""
    choices = range(USUAL_PORT, USUAL_PORT + OTHER_PORTS_TRIED) if port is None else [port]
    for choice in choices:
        try:
            return socket.create_server((LOOPBACK, choice))
        except OSError as error:
            is_busy = error.errno == errno.EADDRINUSE
            cause = (
                "is already in use, perhaps by another Entrepôt" if is_busy else "is not allowed"
            )
    raise BadInput(f"--port: port {choice} {cause}. Choose another, or 0 for any that is free.")


def serve(app: ASGIApp, listener: socket.socket, keyring: Keyring, open_browser: bool) -> None:
    # Accepted connections inherit this; without it every reply waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
    print(f"Entrepôt is at {address}#key={keyring.owners}", flush=True)
    print("Every order is saved as it is given. Ctrl-C stops the server.", flush=True)
    if open_browser:
        link = f"{address}#key={keyring.new_ticket()}"
        Thread(target=webbrowser.open, args=[link], daemon=True).start()
    config = uvicorn.Config(
        app, log_level="warning", ws="none", lifespan="on", timeout_graceful_shutdown=2
    )
    # Or a search of all the loaded code for garbage now and then holds up an order.
    gc.freeze()
    uvicorn.Server(config).run(sockets=[listener])
