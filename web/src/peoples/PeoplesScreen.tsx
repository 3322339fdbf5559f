import { useView } from "../api";
import type { ClaimRow, PeopleView, VillageRow } from "../api/schema";
import {
  ActionButton,
  Actions,
  type Column,
  Emblem,
  Empty,
  Figure,
  MapLink,
  Meter,
  Name,
  nameOf,
  numeric,
  Panel,
  Screen,
  type ScreenProps,
  Table,
  turnScreen,
} from "../ui";
import css from "./peoples.module.css";

export function PeoplesScreen({ tab }: ScreenProps) {
  const peoples = useView("peoples");
  if (!peoples) return null;
  const chosen = peoples.find((people) => String(people.seat) === tab) ?? peoples[0];
  return (
    <Screen
      title="Peoples"
      icon="village"
      subtitle={`Peoples met: ${peoples.length}. Each bar shows alarm.`}
    >
      {chosen ? (
        <div class={css.peoples}>
          <ul class="stack" aria-label="Nations">
            {peoples.map((people) => (
              <li key={people.seat}>
                <Nation people={people} chosen={people === chosen} />
              </li>
            ))}
          </ul>
          <Details people={chosen} />
        </div>
      ) : (
        <Empty>You have met nobody yet. Bring a land unit beside a settlement or its people.</Empty>
      )}
    </Screen>
  );
}

interface NationProps {
  people: PeopleView;
  chosen: boolean;
}

function Nation({ people, chosen }: NationProps) {
  return (
    <button
      type="button"
      class={`card ${css.people} ${chosen ? "chosen" : ""}`}
      aria-pressed={chosen}
      onClick={() => turnScreen({ tab: String(people.seat) })}
    >
      <span class="row spread">
        <Emblem seat={people.seat} named />
        <span>{people.mood}</span>
      </span>
      <Meter label="Alarm" value={people.alarm} max={people.most_alarm} colour={people.colour} />
    </button>
  );
}

function Details({ people }: { people: PeopleView }) {
  const notes = (
    <>
      {people.notes.map((note) => (
        <span key={note} class="badge">
          {note}
        </span>
      ))}
      {people.befriend && <ActionButton action={people.befriend} icon="influence" small />}
    </>
  );
  return (
    <div class="stack">
      <Panel title={`Settlements of the ${people.name}`} aside={notes}>
        <Table
          label="Settlements"
          columns={VILLAGE_COLUMNS}
          rows={people.villages}
          rowKey={(village) => village.tile}
          empty="You have not charted any of their settlements."
        />
        <p class="muted">
          Large colonies, troops nearby and land taken raise alarm. Trade, gifts, missions and time
          lower it. Troops massed at a settlement's gates are attacked, whatever the alarm.
        </p>
      </Panel>
      <Panel title="Their land beside your settlements">
        <Table
          label="Claimed land"
          columns={CLAIM_COLUMNS}
          rows={people.claims}
          rowKey={(claim) => claim.tile}
          empty="They claim no tile that you could work."
        />
        {people.claims.length > 0 && (
          <p class="muted">Governors leave this land alone until you buy it or take it.</p>
        )}
      </Panel>
    </div>
  );
}

function Goods({ village, ids }: { village: VillageRow; ids: string[] | undefined }) {
  if (!village.known) return <span class="muted">Unknown</span>;
  return <>{ids?.map(nameOf).join(", ")}</>;
}

function Skill({ village }: { village: VillageRow }) {
  if (!village.skill) return <span class="muted">Send a scout</span>;
  return village.teaches ? <Name id={village.skill} /> : <span class="muted">Has taught</span>;
}

const VILLAGE_COLUMNS: Column<VillageRow>[] = [
  { title: "Settlement", cell: (village) => <MapLink tile={village.tile}>{village.kind}</MapLink> },
  { title: "Size", numeric: true, cell: (village) => village.size },
  {
    title: "Temper",
    cell: (village) => <span class={village.hostile ? "bad" : undefined}>{village.temper}</span>,
  },
  numeric(
    "Grudge",
    (village) => village.grudge,
    (village) => (
      <Figure of={village.grudge} note="A settlement's own anger, which can start its raids." />
    ),
  ),
  numeric(
    "Pressure",
    (village) => village.pressure,
    (village) => (
      <Figure of={village.pressure} note="From your colonies and troops. It adds up every turn." />
    ),
  ),
  { title: "Trains", cell: (village) => <Skill village={village} /> },
  { title: "Wants", cell: (village) => <Goods village={village} ids={village.wants} /> },
  { title: "Sells", cell: (village) => <Goods village={village} ids={village.wares} /> },
  { title: "Mission", cell: (village) => village.mission || <span class="muted">None</span> },
];

const CLAIM_COLUMNS: Column<ClaimRow>[] = [
  { title: "Near", cell: (claim) => <MapLink tile={claim.tile}>{claim.settlement}</MapLink> },
  { title: "Terrain", cell: (claim) => <Name id={claim.terrain} /> },
  {
    title: "Offer",
    cell: (claim) => <Actions of={claim.actions} />,
  },
];
