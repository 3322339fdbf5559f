"""A computer player's dealings with native nations, in order of their claim on colonists."""

from entrepot.ai.peoples.callers import send_missionaries, send_pupils
from entrepot.ai.peoples.land import get_land
from entrepot.ai.peoples.pedlars import run_pedlars
from entrepot.ai.peoples.scouts import run_scouts
from entrepot.ai.player import Player


def deal_with_peoples(player: Player) -> None:
    run_scouts(player)
    send_missionaries(player)
    send_pupils(player)
    run_pedlars(player)
    get_land(player)
