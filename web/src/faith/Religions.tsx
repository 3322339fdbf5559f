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
  totalOf,
} from "../ui";
import { Creed } from "./Creed";
import { FoundingForm } from "./Founding";
import css from "./faith.module.css";

export function Religions({ view }: { view: FaithView }) {
  return (
    <div class="stack">
      {view.founding && <FoundingForm founding={view.founding} />}
      {view.affinities_due.length > 0 && (
        <Panel title="You have met another religion: choose a second affinity">
          <Affinities cards={view.affinities_due} />
        </Panel>
      )}
      {view.own && (
        <div class="columns">
          <Progress view={view} own={view.own} />
          <Panel title="Regional affinities">
            <Affinities cards={view.own.affinities} />
          </Panel>
        </div>
      )}
      <Panel title="Religions of the world">
        <Table
          label="Religions of the world"
          columns={COLUMNS}
          rows={view.religions}
          rowKey={(row) => row.creed.id}
          empty="Nobody has founded a religion yet."
        />
      </Panel>
      <Defender view={view} />
    </div>
  );
}

const COLUMNS: Column<ReligionRow>[] = [
  { title: "Religion", cell: (row) => <Creed of={row.creed} />, sortBy: (row) => row.creed.name },
  { title: "Sphere", cell: (row) => row.sphere, sortBy: (row) => row.sphere },
  { title: "Founder and converts", cell: (row) => <Members seats={row.members} /> },
  { title: "Affinities", cell: (row) => row.affinities.map((each) => each.name).join(", ") },
  numeric("Followers", (row) => row.followers),
  numeric("Powers", (row) => row.powers),
  numeric(
    "Points",
    (row) => totalOf(row.points),
    (row) => <Figure of={row.points} label="Points" />,
  ),
];

function Members({ seats }: { seats: number[] }) {
  if (seats.length === 0) return <span class="muted">No player</span>;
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
    <div class={css.cards} style={{ "--card": "17rem" }}>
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
    { name: "Points for the legacy", value: points, max: view.legacy_at },
    { name: "Points for victory", value: points, max: view.victory_at },
    {
      name: `Turns held, from ${view.victory_from}`,
      value: own.turns_held,
      max: view.victory_turns,
    },
    { name: "Independent powers", value: own.powers, max: view.powers_for_legacy },
  ];
  return (
    <Panel
      title="The founder's goals"
      aside={<Figure icon="victory" label="Points" of={own.points} />}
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
    <Panel title="Defender of the faith">
      <p>
        A sphere whose losses to another reach {view.roused_at} fights it at +{view.roused_strength}
        %, whatever the creed.
      </p>
      <Table
        label="Losses between spheres"
        columns={[
          { title: "Sphere", cell: (row) => row.sphere },
          { title: "Has lost to", cell: (row) => row.against },
          {
            title: "Losses",
            cell: (row) => <Meter label="Losses" value={row.losses} max={view.roused_at} />,
          },
          { title: "Temper", cell: (row) => (row.roused ? <strong>Roused</strong> : "Calm") },
        ]}
        rows={view.grudges}
        rowKey={(row) => `${row.sphere}/${row.against}`}
        empty="No sphere has losses to avenge."
      />
    </Panel>
  );
}
