import type { AffinityCard, FaithView, ReligionRow } from "../api/schema";
import {
  ActionButton,
  type Column,
  Emblem,
  Figure,
  Meter,
  numeric,
  Panel,
  Table,
  t,
  totalOf,
  useGroup,
} from "../ui";
import { Creed } from "./Creed";
import { FoundingForm } from "./Founding";
import css from "./faith.module.css";

export function Religions({ view }: { view: FaithView }) {
  return (
    <div class="stack">
      {view.founding && <FoundingForm founding={view.founding} />}
      {view.affinities_due.length > 0 && (
        <Panel title={t("faith-second-affinity")}>
          <Affinities cards={view.affinities_due} />
        </Panel>
      )}
      {view.own && (
        <div class="columns">
          <Progress view={view} own={view.own} />
          <Panel title={t("faith-regional-affinities")}>
            <Affinities cards={view.own.affinities} />
          </Panel>
        </div>
      )}
      <Panel title={t("faith-world")}>
        <Table
          label={t("faith-world")}
          columns={COLUMNS}
          rows={view.religions}
          rowKey={(row) => row.creed.id}
          empty={t("faith-no-religions")}
        />
      </Panel>
      <Defender view={view} />
    </div>
  );
}

const COLUMNS: Column<ReligionRow>[] = [
  {
    title: t("faith-religion"),
    cell: (row) => <Creed of={row.creed} />,
    sortBy: (row) => row.creed.name,
  },
  { title: t("faith-sphere"), cell: (row) => row.sphere, sortBy: (row) => row.sphere },
  { title: t("faith-members"), cell: (row) => <Members seats={row.members} /> },
  {
    title: t("faith-affinities"),
    cell: (row) => row.affinities.map((each) => each.name).join(", "),
  },
  numeric(t("faith-followers"), (row) => row.followers),
  numeric(t("faith-powers"), (row) => row.powers),
  numeric(
    t("faith-points"),
    (row) => totalOf(row.points),
    (row) => <Figure of={row.points} label={t("faith-points")} />,
  ),
];

function Members({ seats }: { seats: number[] }) {
  if (seats.length === 0) return <span class="muted">{t("faith-no-members")}</span>;
  return (
    <span class="row">
      {seats.map((seat) => (
        <Emblem key={seat} seat={seat} named />
      ))}
    </span>
  );
}

function Affinities({ cards }: { cards: AffinityCard[] }) {
  return (
    <div ref={useGroup()} class={css.cards} style={{ "--card": "17rem" }}>
      {cards.map((card) => (
        <div key={card.id} class="card">
          <h3>{card.name}</h3>
          <p>{card.about}</p>
          {card.choose && <ActionButton action={card.choose} small />}
        </div>
      ))}
    </div>
  );
}

function Progress({ view, own }: { view: FaithView; own: ReligionRow }) {
  const points = totalOf(own.points);
  const goals = [
    { name: t("faith-legacy-points"), value: points, max: view.legacy_at },
    { name: t("faith-victory-points"), value: points, max: view.victory_at },
    {
      name: t("faith-turns-held", { from: String(view.victory_from) }),
      value: own.turns_held,
      max: view.victory_turns,
    },
    { name: t("faith-independent-powers"), value: own.powers, max: view.powers_for_legacy },
  ];
  return (
    <Panel
      title={t("faith-goals")}
      aside={<Figure icon="victory" label={t("faith-points")} of={own.points} />}
    >
      <dl class={css.facts}>
        {goals.map(({ name, value, max }) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Meter label={name} value={value} max={max} colour={own.creed.colour} />
            </dd>
          </div>
        ))}
      </dl>
    </Panel>
  );
}

function Defender({ view }: { view: FaithView }) {
  return (
    <Panel title={t("faith-defender")}>
      <p>{t("faith-defender-about", { losses: view.roused_at, strength: view.roused_strength })}</p>
      <Table
        label={t("faith-losses-between")}
        columns={[
          { title: t("faith-sphere"), cell: (row) => row.sphere },
          { title: t("faith-lost-to"), cell: (row) => row.against },
          {
            title: t("faith-losses"),
            cell: (row) => (
              <Meter label={t("faith-losses")} value={row.losses} max={view.roused_at} />
            ),
          },
          {
            title: t("faith-temper"),
            cell: (row) => (row.roused ? <strong>{t("faith-roused")}</strong> : t("faith-calm")),
          },
        ]}
        rows={view.grudges}
        rowKey={(row) => `${row.sphere}/${row.against}`}
        empty={t("faith-no-losses")}
      />
    </Panel>
  );
}
