import { useView } from "../api";
import type {
  AudienceView,
  CrownView,
  PartyProspect,
  RoyalForceView,
  TaxOdds,
} from "../api/schema";
import {
  ActionButton,
  Actions,
  type Column,
  Figure,
  formatNumber,
  Meter,
  Name,
  Panel,
  Panes,
  rich,
  Table,
  t,
} from "../ui";
import { Force } from "../war/parts";
import css from "./port.module.css";

const ODDS_COLUMNS: Column<TaxOdds>[] = [
  { title: t("port-occasion"), cell: (row) => row.occasion },
  { title: t("port-tax-rate"), cell: (row) => row.change },
  {
    title: t("port-chance"),
    numeric: true,
    cell: (row) => t("port-fine-percent", { percent: row.per_thousand / 10 }),
  },
];

const PARTY_COLUMNS: Column<PartyProspect>[] = [
  { title: t("port-good"), cell: (row) => <Name id={row.good} icon /> },
  {
    title: t("port-thrown"),
    cell: (row) => t("port-tons-at", { tons: row.tons, settlement: row.settlement }),
  },
  {
    title: t("port-chance"),
    numeric: true,
    cell: (row) => t("port-percent", { percent: row.percent }),
  },
  { title: t("port-back-taxes"), numeric: true, cell: (row) => formatNumber(row.back_taxes) },
];

export function Crown() {
  const view = useView("crown");
  if (!view) return null;
  return (
    <Panes
      label={t("port-crown")}
      class={`columns ${css.thirds}`}
      panes={[
        {
          id: "tax",
          title: t("port-tax"),
          content: (
            <div class="stack">
              <NextTax view={view} />
              <Panel title={t("port-party")}>
                <Table
                  label={t("port-party-takes")}
                  columns={PARTY_COLUMNS}
                  rows={view.parties}
                  rowKey={(row) => row.good}
                  empty={t("port-no-party")}
                />
              </Panel>
            </div>
          ),
        },
        {
          id: "force",
          title: t("port-force-tab"),
          content: (
            <div class="stack">
              {" "}
              <RoyalForce force={view.force} />
              {view.audience && <Audience audience={view.audience} />}
            </div>
          ),
        },
        {
          id: "quirks",
          title: t("port-quirks-tab"),
          content: (
            <Panel
              title={t("port-quirks")}
              aside={view.cheated && <span class="badge">{t("port-cheated")}</span>}
            >
              <ul class={css.quirks}>
                {view.quirks.map((quirk) => (
                  <li key={quirk.name}>
                    <strong>{quirk.name}</strong>{" "}
                    <span class="badge">
                      {quirk.original ? t("port-quirk-original") : t("port-quirk-mended")}
                    </span>
                    <div class="muted">{quirk.text}</div>
                  </li>
                ))}
              </ul>{" "}
            </Panel>
          ),
        },
      ]}
    />
  );
}

function NextTax({ view }: { view: CrownView }) {
  return (
    <Panel title={t("port-next-tax")}>
      <p>
        {rich(
          view.has_colony ? "port-review" : "port-review-if-colony",
          { date: <strong>{view.next_tax_date}</strong> },
          { turns: view.turns_to_tax },
        )}{" "}
        {rich(
          "port-kings-roll",
          { score: <Figure of={view.score} label={t("port-kings-score")} signed /> },
          { die: view.die },
        )}
      </p>
      <Table
        label={t("port-odds")}
        columns={ODDS_COLUMNS}
        rows={view.odds}
        rowKey={(row) => row.occasion}
      />
    </Panel>
  );
}

function RoyalForce({ force }: { force: RoyalForceView }) {
  const units = Object.entries(force.units).map(([type, count]) => ({ type, count }));
  return (
    <Panel title={t("port-force")}>
      <div class="stack">
        <Force units={units} none={t("port-no-troops")} />
        <h3>{t("port-war-chest")}</h3>
        <Meter label={t("port-war-chest")} value={force.war_chest} max={force.unit_price} />
        <p>
          {t("port-chest-gains", { gold: force.income })}{" "}
          {t(force.turns ? "port-chest-buys-within" : "port-chest-buys", {
            unit: force.next_unit,
            turns: force.turns ?? 0,
          })}
        </p>
      </div>
    </Panel>
  );
}

function Audience({ audience }: { audience: AudienceView }) {
  return (
    <Panel title={t("port-audience")}>
      <div class="stack">
        {audience.petitions.map((action) => (
          <div key={action.label} class="row">
            <ActionButton action={action} small />
            <span class="muted">{action.hint}</span>
          </div>
        ))}
        <details>
          <summary>{t("port-ask-specialist", { tax: audience.specialist_tax })}</summary>
          <Actions of={audience.specialists} />
        </details>
      </div>
    </Panel>
  );
}
