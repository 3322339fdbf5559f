"""Faith's part in a computer player's turn."""

from collections.abc import Iterator

from entrepot.kernel import Settlement
from entrepot.systems.faith.play.caravans import send_caravans
from entrepot.systems.faith.play.clergy import clergy_requests, make_room, ordain
from entrepot.systems.faith.play.doctrine import keep_doctrine
from entrepot.systems.faith.play.preaching import preach, preach_in_passing
from entrepot.systems.faith.play.relics import commander_requests, house_relics, lead_armies
from entrepot.systems.settlements.play.requests import ProjectRequest
from entrepot.systems.units.play.player import Player


def tend_faith(player: Player) -> None:
    if player.in_charge:
        keep_doctrine(player)
        house_relics(player)
        lead_armies(player)
        preach_in_passing(player)
        if player.every(2):
            ordain(player)
            make_room(player)
        send_caravans(player)
    preach(player)


def project_requests(player: Player, settlement: Settlement) -> Iterator[ProjectRequest]:
    yield from clergy_requests(player, settlement)
    yield from commander_requests(player, settlement)
