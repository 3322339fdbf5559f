"""Warehouses, the wares that they gather and the convoys that they launch."""

from entrepot.kernel import System
from entrepot.kernel.candidates import CANDIDATES
from entrepot.kernel.guessing import GUESSES
from entrepot.kernel.hooks import REACTIONS, ROUND_STEPS, SCREENS, SEAT_STEPS
from entrepot.systems.settlements.rehearsal import REHEARSED, Rehearsed
from entrepot.systems.settlements.stores import ware_storage
from entrepot.systems.units.hauling import HAULIERS, run_hauls
from entrepot.systems.units.making_way import makes_way
from entrepot.systems.units.play.player import COMPUTER_TASKS
from entrepot.systems.warehouses import convoys, upkeep
from entrepot.systems.warehouses.convoys import ConvoyHaulier
from entrepot.systems.warehouses.guess import guess_warehouses
from entrepot.systems.warehouses.legal import WAREHOUSE_VALUES
from entrepot.systems.warehouses.play import tend_stores
from entrepot.systems.warehouses.rules import CONVOY, PACKET, WarehouseEffect, WarehouseRules
from entrepot.systems.warehouses.sites import homeland_storage
from entrepot.systems.warehouses.state import Shipping
from entrepot.systems.warehouses.supplies import credit_cargo
from entrepot.systems.warehouses.views import port_sale_view

SYSTEM = System(
    needs=["cities"],
    state={"shipping": Shipping},
    rules={"warehouses": WarehouseRules},
    effects=WarehouseEffect,
    adds=[
        GUESSES.add(guess_warehouses),
        CANDIDATES.add(needs="", rank=0, **WAREHOUSE_VALUES),
        SEAT_STEPS.add(warehouses=upkeep.tend_warehouses, convoys=run_hauls(CONVOY, PACKET)),
        SEAT_STEPS.add(launches=upkeep.launch_ready_loads),
        ROUND_STEPS.add(supply_ships=upkeep.end_round),
        REHEARSED.add(warehouses=Rehearsed("warehouses", upkeep.rehearse_warehouses)),
        REACTIONS.add(convoys.note_call, credit_cargo, convoys.disband_emptied, convoys.steer),
        REACTIONS.add(upkeep.clear_warehouse),
        HAULIERS.add(convoy=ConvoyHaulier(), packet=ConvoyHaulier()),
        # They wait at foreign quays for many turns, and would shut a harbour's mouth.
        makes_way.add(convoys.is_about_its_trade),
        ware_storage.add(homeland_storage),
        SCREENS.add(port_sale_view),
        COMPUTER_TASKS.add(tend_stores),
    ],
)
