"""A computer player's dealings with native nations, in order of their claim on colonists."""

from entrepot.systems.peoples.play.callers import send_missionaries, send_pupils
from entrepot.systems.peoples.play.land import get_land
from entrepot.systems.peoples.play.pedlars import run_pedlars
from entrepot.systems.peoples.play.scouts import run_scouts
from entrepot.systems.units.play.player import Player


def deal_with_peoples(player: Player) -> None:
    run_scouts(player)
    send_missionaries(player)
    send_pupils(player)
    run_pedlars(player)
    get_land(player)
