import { send, useView } from "../api";
import type { Cart } from "../api/schema";
import {
  ActionButton,
  type Column,
  commonName,
  Figure,
  nameOf,
  Panel,
  Table,
  Tick,
  t,
} from "../ui";

const CARTS: Column<Cart>[] = [
  {
    title: t("town-city"),
    cell: (cart) => (
      <Tick on={cart.is_fed} onFlip={() => send(cart.flip.command)}>
        {cart.city}
      </Tick>
    ),
  },
  {
    title: t("town-lost"),
    numeric: true,
    cell: (cart) => t("town-percent", { percent: cart.percent_lost }),
  },
  { title: t("town-food"), numeric: true, cell: (cart) => cart.food },
];

export function TownTab({ settlement }: { settlement: number }) {
  const view = useView("town", { settlement });
  if (!view) return null;
  return (
    <div class="stack">
      <Panel
        title={view.is_town ? t("town-speciality") : t("town-make")}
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
                    <strong>{t("town-chosen")}</strong>
                  ) : (
                    <ActionButton action={each.choose} small>
                      {t("town-choose")}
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
          <Panel title={t("town-feeds")}>
            <Table
              label={t("town-fed")}
              columns={CARTS}
              rows={view.carts}
              rowKey={(cart) => cart.city}
            />
            <p class="muted">{t("town-sharing")}</p>
          </Panel>
        )}
        <Panel title={t("town-next-turn")}>
          <div class="row">
            {Object.entries(view.yields).map(([kind, amount]) => (
              <span key={kind}>
                <Figure icon={kind} of={amount} signed /> {commonName(kind)}
              </span>
            ))}
          </div>
          {view.militia && <p>{view.militia}</p>}
        </Panel>
      </div>
    </div>
  );
}
