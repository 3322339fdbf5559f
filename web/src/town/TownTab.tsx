import { send, useView } from "../api";
import type { Cart } from "../api/schema";
import { ActionButton, type Column, Figure, nameOf, Panel, Table, Tick } from "../ui";

const CARTS: Column<Cart>[] = [
  {
    title: "City",
    cell: (cart) => (
      <Tick on={cart.is_fed} onFlip={() => send(cart.flip.command)}>
        {cart.city}
      </Tick>
    ),
  },
  { title: "Lost on the way", numeric: true, cell: (cart) => `${cart.percent_lost}%` },
  { title: "Food next turn", numeric: true, cell: (cart) => cart.food },
];

export function TownTab({ settlement }: { settlement: number }) {
  const view = useView("town", { settlement });
  if (!view) return null;
  return (
    <div class="stack">
      <Panel
        title={view.is_town ? "Speciality" : "Make it a town"}
        aside={view.make_city && <ActionButton action={view.make_city} small />}
      >
        <div class="stack">
          <p>{view.about}</p>
          <div class="columns" style={{ "--column": "15rem" }}>
            {view.specialities.map((each) => (
              <div key={each.id} class={`card stack ${each.is_chosen ? "chosen" : ""}`}>
                <div class="row spread">
                  <h3>{nameOf(each.id)}</h3>
                  {each.is_chosen ? (
                    <strong>Chosen</strong>
                  ) : (
                    <ActionButton action={each.choose} small>
                      Choose
                    </ActionButton>
                  )}
                </div>
                <small>{each.about}</small>
              </div>
            ))}
          </div>
        </div>
      </Panel>
      <div class="columns">
        {view.carts.length > 0 && (
          <Panel title="Cities that it feeds">
            <Table
              label="Cities fed"
              columns={CARTS}
              rows={view.carts}
              rowKey={(cart) => cart.city}
            />
            <p class="muted">
              They share its spare food evenly. With none picked, it feeds the nearest.
            </p>
          </Panel>
        )}
        <Panel title="Next turn">
          <div class="row">
            {Object.entries(view.yields).map(([kind, amount]) => (
              <span key={kind}>
                <Figure icon={kind} of={amount} signed /> {nameOf(kind).toLowerCase()}
              </span>
            ))}
          </div>
          {view.militia && <p>{view.militia}</p>}
        </Panel>
      </div>
    </div>
  );
}
