"""Faith's part in a computer player's turn."""

from collections.abc import Iterator

from entrepot.ai.faith.caravans import send_caravans
from entrepot.ai.faith.clergy import clergy_wishes, ordain
from entrepot.ai.faith.doctrine import keep_doctrine
from entrepot.ai.faith.preaching import preach, preach_in_passing
from entrepot.ai.faith.relics import commander_wishes, house_relics, lead_armies
from entrepot.ai.player import Player
from entrepot.ai.wish import Wish
from entrepot.model.settlements import Settlement


def tend_faith(player: Player) -> None:
    if player.in_charge:
        keep_doctrine(player)
        house_relics(player)
        lead_armies(player)
        preach_in_passing(player)
        # Both survey every settlement on the chart, so they take turns.
        if player.every(2):
            ordain(player)
        else:
            send_caravans(player)
    preach(player)


def project_wishes(player: Player, settlement: Settlement) -> Iterator[Wish]:
    yield from clergy_wishes(player, settlement)
    yield from commander_wishes(player, settlement)
