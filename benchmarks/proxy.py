"""Runs the manual's Caddyfiles with the system's Caddy, on loopback, and plays through them.

python -m benchmarks.proxy
"""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from entrepot.host.library import SUFFIX
from tests.browser.player import Player, Server, chromium
from tests.server.serving import caller, guests_at

MANUAL = Path(__file__).parents[1] / "docs" / "friends.md"
# Caddy signs for a name under localhost itself. These keep it off the system and the network.
PRIVATELY = """{
	admin off
	default_bind 127.0.0.1
	auto_https disable_redirects
	skip_install_trust
}
"""
NEW_GAME = {"ruleset": "classic", "setup": {"humans": ["england", "spain"], "play": "together"}}


@contextmanager
def caddy(folder, caddyfile, names):
    for name, ours in names.items():
        caddyfile = caddyfile.replace(name, ours)
    (folder / "Caddyfile").write_text(PRIVATELY + caddyfile)
    homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = ["caddy", "run", "--config", "Caddyfile"]
    with subprocess.Popen(
        command, cwd=folder, env=os.environ | homes, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            has_signed = any(folder.glob("caddy/certificates/**/*.crt"))
            ready = "serving initial" if has_signed else "certificate obtained"
            assert any(ready in line for line in process.stderr), "Caddy did not start."
            yield
        finally:
            process.kill()


def play_a_turn(guest, server, game):
    """The guest's Done goes through the proxy, and the host's comes back by the stream."""
    turn = guest.turn
    guest.press("Shift+Enter")
    expect(guest.page.get_by_text("Waiting for England")).to_be_visible()
    with caller(server.address.rstrip("/")) as owner:
        guests_at(owner, game)[0].order("end_turn")
    expect(guest.page.locator(".TopBar_date small")).to_have_text(f"turn {turn + 1}")
    guest.settle()


def main():
    alone, routed = re.findall(r"```caddyfile\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    with socket.create_server(("127.0.0.1", 0)) as free:
        site = f"play.localhost:{free.getsockname()[1]}"
    public = ("--public-url", f"https://{site}")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        first = stack.enter_context(Server(folder / "first", 0, *public))
        with caller(first.address.rstrip("/")) as owner:
            game = owner.post("/games", json=NEW_GAME).json()["game"]
            link = owner.get(f"/games/{game}/invitations").json()[1]["link"]
        browser = stack.enter_context(chromium())
        guest = stack.enter_context(Player(browser, first, has_key=False, ignore_https_errors=True))
        lost = guest.page.get_by_text("server is not answering")
        names = {"play.example.org": site, "127.0.0.1:1492": f"127.0.0.1:{first.port}"}

        with caddy(folder, alone, names):
            guest.follow(link)
            play_a_turn(guest, first, game)
            assert [cookie["secure"] for cookie in guest.context.cookies()] == [True]
            assert guest.errors == []
            first.kill()
            expect(lost).to_be_visible()
            first = stack.enter_context(Server(first.saves, first.port, *public))
            expect(lost).to_be_hidden()
            play_a_turn(guest, first, game)
        print("One server: a link, orders and the stream work over TLS, and after a kill.")

        (folder / "second").mkdir()
        shutil.copy(first.saves / ".invitations", folder / "second")
        shutil.move(first.saves / f"{game}{SUFFIX}", folder / "second")
        second = stack.enter_context(Server(folder / "second", 0, "--host", "127.0.0.2", *public))
        names |= {"GAME": game, "10.0.0.2:1492": f"127.0.0.2:{second.port}"}
        with caddy(folder, routed, names):
            expect(lost).to_be_hidden()
            play_a_turn(guest, second, game)
        print("Two servers: the game was moved to the second, and the same page played on.")


if __name__ == "__main__":
    main()
