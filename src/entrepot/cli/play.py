"""`entrepot play`."""

from contextlib import closing
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter, validators

Port = Annotated[int | None, Parameter(validator=validators.Number(gte=0, lte=65535))]


def play(
    file: Path | None = None,
    /,
    *,
    port: Port = None,
    no_browser: bool = False,
    saves: Path | None = None,
    host: str = "127.0.0.1",
    public_url: str | None = None,
) -> None:
    """Serve the game on this machine and open it in the browser.

    Parameters
    ----------
    file
        A saved game to play on, or a 1994 .SAV or .MP to start from.
    port
        The port to listen on; 0 takes any that is free.
    no_browser
        Only print the address. It holds your key, which ENTREPOT_KEY can set.
    saves
        The folder for saved games. Mods are looked for in its "mods" folder.
    host
        The address to listen on. 0.0.0.0 lets in friends on your network.
    public_url
        The address that friends' links lead to, such as that of a reverse proxy.
    """
    from platformdirs import user_data_path

    from entrepot.host.library import Library
    from entrepot.server.app import create_site
    from entrepot.server.keys import Keyring, owners_key
    from entrepot.server.reach import Reach, origin_of
    from entrepot.server.serve import listen, serve

    folder = saves or user_data_path("entrepot", appauthor=False)
    origin = "" if public_url is None else origin_of(public_url)
    with listen(port, host) as listener, closing(Library(folder)) as library:
        reach = Reach(host, listener.getsockname()[1], origin)
        keyring = Keyring(owners_key(), folder)
        site = create_site(library, keyring, reach, library.open_file(file) if file else None)
        serve(site, listener, open_browser=not no_browser)
