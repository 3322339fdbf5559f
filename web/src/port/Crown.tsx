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
  nameOf,
  Panel,
  plural,
  Table,
} from "../ui";
import { Force } from "../war/parts";
import css from "./port.module.css";

const ODDS_COLUMNS: Column<TaxOdds>[] = [
  { title: "Occasion", cell: (row) => row.occasion },
  { title: "Tax rate", cell: (row) => row.change },
  { title: "Chance", numeric: true, cell: (row) => `${(row.per_thousand / 10).toFixed(1)}%` },
];

const PARTY_COLUMNS: Column<PartyProspect>[] = [
  { title: "Good", cell: (row) => <Name id={row.good} icon /> },
  { title: "Thrown", cell: (row) => `${row.tons} at ${row.settlement}` },
  { title: "Chance", numeric: true, cell: (row) => `${row.percent}%` },
  { title: "Back taxes", numeric: true, cell: (row) => formatNumber(row.back_taxes) },
];

export function Crown() {
  const view = useView("crown");
  if (!view) return null;
  return (
    <div class={`columns ${css.thirds}`}>
      <div class="stack">
        <NextTax view={view} />
        <Panel title="If you held a tea party">
          <Table
            label="What a tea party would take"
            columns={PARTY_COLUMNS}
            rows={view.parties}
            rowKey={(row) => row.good}
            empty="No coastal colony has anything to throw, so a raise cannot be refused."
          />
        </Panel>
      </div>
      <div class="stack">
        <RoyalForce force={view.force} />
        {view.audience && <Audience audience={view.audience} />}
      </div>
      <Panel title="Quirks in this game" aside={view.cheated && <span class="badge">Cheated</span>}>
        <ul class={css.quirks}>
          {view.quirks.map((quirk) => (
            <li key={quirk.name}>
              <strong>{quirk.name}</strong>{" "}
              <span class="badge">{quirk.original ? "original" : "mended"}</span>
              <div class="muted">{quirk.text}</div>
            </li>
          ))}
        </ul>
      </Panel>
    </div>
  );
}

function NextTax({ view }: { view: CrownView }) {
  return (
    <Panel title="The next tax">
      <p>
        The King reviews the rate in <strong>{view.next_tax_date}</strong>,{" "}
        {plural(view.turns_to_tax, "turn")} from now{view.has_colony || ", if you have a colony"}.
        He rolls 1 to {formatNumber(view.die)} and adds{" "}
        <Figure of={view.score} label="The King's score" signed />: the higher, the harsher.
      </p>
      <Table label="Odds" columns={ODDS_COLUMNS} rows={view.odds} rowKey={(row) => row.occasion} />
    </Panel>
  );
}

function RoyalForce({ force }: { force: RoyalForceView }) {
  const units = Object.entries(force.units).map(([type, count]) => ({ type, count }));
  return (
    <Panel title="The Royal Expeditionary Force">
      <div class="stack">
        <Force units={units} none="The Crown has no troops." />
        <h3>War chest</h3>
        <Meter label="War chest" value={force.war_chest} max={force.unit_price} />
        <p>
          It gains {force.income} gold a turn and all the tax that you pay. It next buys{" "}
          {nameOf(force.next_unit).toLowerCase()}
          {force.turns && `, within ${plural(force.turns, "turn")}`}.
        </p>
      </div>
    </Panel>
  );
}

function Audience({ audience }: { audience: AudienceView }) {
  return (
    <Panel title="An audience">
      <div class="stack">
        {audience.petitions.map((action) => (
          <div key={action.label} class="row">
            <ActionButton action={action} small />
            <span class="muted">{action.hint}</span>
          </div>
        ))}
        <details>
          <summary>Ask for a cheap specialist, for {audience.specialist_tax} more tax</summary>
          <Actions of={audience.specialists} />
        </details>
      </div>
    </Panel>
  );
}
