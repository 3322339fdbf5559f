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
  t,
  turnScreen,
  useGroup,
} from "../ui";
import css from "./peoples.module.css";

export function PeoplesScreen({ tab }: ScreenProps) {
  const peoples = useView("peoples");
  const list = useGroup<HTMLUListElement>();
  if (!peoples) return null;
  const chosen = peoples.find((people) => String(people.seat) === tab) ?? peoples[0];
  return (
    <Screen
      title={t("peoples-title")}
      icon="village"
      subtitle={t("peoples-subtitle", { count: peoples.length })}
    >
      {chosen ? (
        <div class={css.peoples}>
          <ul ref={list} class="stack" aria-label={t("peoples-nations")}>
            {peoples.map((people) => (
              <li key={people.seat}>
                <Nation people={people} chosen={people === chosen} />
              </li>
            ))}
          </ul>
          <Details people={chosen} />
        </div>
      ) : (
        <Empty>{t("peoples-nobody-met")}</Empty>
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
      <Meter
        label={t("peoples-alarm")}
        value={people.alarm}
        max={people.most_alarm}
        colour={people.colour}
      />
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
      <Panel title={t("peoples-settlements-of", { people: people.name })} aside={notes}>
        <Table
          label={t("peoples-settlements")}
          columns={VILLAGE_COLUMNS}
          rows={people.villages}
          rowKey={(village) => village.tile}
          empty={t("peoples-no-settlements")}
        />
        <p class="muted">{t("peoples-alarm-about")}</p>
      </Panel>
      <Panel title={t("peoples-their-land")}>
        <Table
          label={t("peoples-claims")}
          columns={CLAIM_COLUMNS}
          rows={people.claims}
          rowKey={(claim) => claim.tile}
          empty={t("peoples-no-claims")}
        />
        {people.claims.length > 0 && <p class="muted">{t("peoples-claims-about")}</p>}
      </Panel>
    </div>
  );
}

function Goods({ village, ids }: { village: VillageRow; ids: string[] | undefined }) {
  if (!village.known) return <span class="muted">{t("peoples-unknown")}</span>;
  return <>{ids?.map(nameOf).join(", ")}</>;
}

function Skill({ village }: { village: VillageRow }) {
  if (!village.skill) return <span class="muted">{t("peoples-send-scout")}</span>;
  return village.teaches ? (
    <Name id={village.skill} />
  ) : (
    <span class="muted">{t("peoples-has-taught")}</span>
  );
}

const VILLAGE_COLUMNS: Column<VillageRow>[] = [
  {
    title: t("peoples-settlement"),
    cell: (village) => <MapLink tile={village.tile}>{village.kind}</MapLink>,
  },
  { title: t("peoples-size"), numeric: true, cell: (village) => village.size },
  {
    title: t("peoples-temper"),
    cell: (village) => <span class={village.hostile ? "bad" : undefined}>{village.temper}</span>,
  },
  numeric(
    t("peoples-grudge"),
    (village) => village.grudge,
    (village) => <Figure of={village.grudge} note={t("peoples-grudge-about")} />,
  ),
  numeric(
    t("peoples-pressure"),
    (village) => village.pressure,
    (village) => <Figure of={village.pressure} note={t("peoples-pressure-about")} />,
  ),
  { title: t("peoples-trains"), cell: (village) => <Skill village={village} /> },
  { title: t("peoples-wants"), cell: (village) => <Goods village={village} ids={village.wants} /> },
  { title: t("peoples-sells"), cell: (village) => <Goods village={village} ids={village.wares} /> },
  {
    title: t("peoples-mission"),
    cell: (village) => village.mission || <span class="muted">{t("peoples-no-mission")}</span>,
  },
];

const CLAIM_COLUMNS: Column<ClaimRow>[] = [
  {
    title: t("peoples-near"),
    cell: (claim) => <MapLink tile={claim.tile}>{claim.settlement}</MapLink>,
  },
  { title: t("peoples-terrain"), cell: (claim) => <Name id={claim.terrain} /> },
  {
    title: t("peoples-offer"),
    cell: (claim) => <Actions of={claim.actions} />,
  },
];
