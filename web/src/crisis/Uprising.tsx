import type { AgitationRow, UprisingView } from "../api/schema";
import {
  ActionButton,
  type Column,
  Emblem,
  Figure,
  Meter,
  Panel,
  rich,
  SettlementLink,
  Table,
  t,
  totalOf,
} from "../ui";

export function Uprising({ view }: { view: UprisingView }) {
  return (
    <div class="columns">
      <div class="stack">
        <Agitation view={view} />
        <DarkAge view={view} />
      </div>
      <Panel title={t("crisis-concessions")}>
        <div class="stack">
          {view.stages.map((stage, place) => (
            <div key={stage.date}>
              <h3>{t("crisis-stage", { number: place + 1, date: stage.date })}</h3>
              <ul>
                {stage.concessions.map(({ name, about, adopted }) => (
                  <li key={name} class={adopted ? undefined : "muted"}>
                    <strong>{name}.</strong> {about}{" "}
                    {adopted && <span class="badge">{t("crisis-adopted")}</span>}
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </div>
      </Panel>
    </div>
  );
}

function Agitation({ view }: { view: UprisingView }) {
  const columns: Column<AgitationRow>[] = [
    {
      title: t("crisis-settlement"),
      sortBy: (row) => row.name,
      cell: ({ name, settlement }) => <SettlementLink id={settlement} name={name} />,
    },
    {
      title: t("crisis-agitation"),
      sortBy: (row) => -row.agitation,
      cell: ({ agitation, gain }) => (
        <Meter
          label={t("crisis-agitation")}
          value={agitation}
          max={view.boiling_point}
          gain={totalOf(gain)}
        />
      ),
    },
    {
      title: t("crisis-a-turn"),
      numeric: true,
      cell: (row) => <Figure of={row.gain} label={t("crisis-agitation-a-turn")} signed />,
    },
    {
      title: t("crisis-at-this-rate"),
      cell: ({ turns }) =>
        turns ? (
          <span class="bad">{t("crisis-goes-over", { turns })}</span>
        ) : (
          t("crisis-stays-loyal")
        ),
    },
  ];
  return (
    <Panel title={t("crisis-agitation")}>
      <Table
        label={t("crisis-agitation")}
        columns={columns}
        rows={view.settlements}
        rowKey={(row) => row.settlement}
        empty={t("crisis-died-down")}
      />
      <p class="muted">{t("crisis-agitation-about")}</p>
    </Panel>
  );
}

function DarkAge({ view }: { view: UprisingView }) {
  const choice = view.dark_age ? (
    <ActionButton action={view.dark_age} small />
  ) : (
    <span class="badge">{t("crisis-chosen")}</span>
  );
  return (
    <Panel title={t("crisis-dark-age")} aside={choice}>
      <p>
        {view.dark_age && `${t("crisis-dark-age-open")} `}
        {view.dark_age_terms}
      </p>
      {view.lost.length > 0 && (
        <p class="row">
          {rich(
            "crisis-lost",
            { holders: view.usurpers.map((seat) => <Emblem key={seat} seat={seat} named />) },
            { settlements: view.lost.join(", ") },
          )}
        </p>
      )}
    </Panel>
  );
}
