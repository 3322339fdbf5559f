import { useState } from "preact/hooks";
import { useView } from "../api";
import type { HiringView, Offer } from "../api/schema";
import {
  ActionButton,
  Amount,
  type Column,
  Figure,
  formatNumber,
  Jump,
  Meter,
  Name,
  Panel,
  Panes,
  rich,
  Table,
  t,
  totalOf,
} from "../ui";
import css from "./port.module.css";

export function Hiring() {
  const view = useView("hiring", { count: 1 });
  if (!view) return null;
  return (
    <Panes
      label={t("port-hiring")}
      class={`columns ${css.thirds}`}
      panes={[
        { id: "emigrants", title: t("port-emigrants"), content: <Immigration view={view} /> },
        {
          id: "specialists",
          title: t("port-specialists"),
          content: (
            <Counter
              title={t("port-train-specialists")}
              label={t("port-specialists")}
              verb={t("port-train")}
              of="specialists"
              shortcut="t"
            />
          ),
        },
        {
          id: "units",
          title: t("port-units"),
          content: (
            <Counter
              title={t("port-units")}
              label={t("port-units")}
              verb={t("port-buy")}
              of="units"
              shortcut="b"
            />
          ),
        },
      ]}
    />
  );
}

interface CounterProps {
  title: string;
  label: string;
  verb: string;
  of: "specialists" | "units";
  shortcut: string;
}

/** Offers that are priced for a number of their own. */
function Counter({ title, label, verb, of, shortcut }: CounterProps) {
  const [count, setCount] = useState(1);
  const view = useView("hiring", { count });
  if (!view) return null;
  const howMany = (
    <Amount label={t("port-how-many")} value={count} max={view.most_at_once} onChange={setCount} />
  );
  return (
    <Panel
      title={title}
      aside={
        <>
          {howMany}
          <Jump shortcut={shortcut} />
        </>
      }
    >
      <Offers label={label} verb={verb} offers={view[of]} />
    </Panel>
  );
}

function Immigration({ view }: { view: HiringView }) {
  const turns = view.turns_to_immigrant;
  const comes = view.picks_immigrant ? "port-comes-by-choice" : "port-comes-by-lot";
  return (
    <Panel title={t("port-emigrants")} aside={<Jump shortcut="r" />}>
      <div class="stack">
        <Meter
          label={t("port-crosses")}
          value={view.crosses}
          max={totalOf(view.crosses_needed)}
          gain={view.crosses_next_turn - view.crosses}
        />
        <p>
          {rich("port-crosses-change", {
            change: <Figure of={view.crosses_a_turn} label={t("port-crosses-a-turn")} signed />,
            needed: <Figure of={view.crosses_needed} label={t("port-crosses-needed")} />,
          })}{" "}
          {turns ? t(comes, { turns }) : t("port-nobody-comes")}{" "}
          {t("port-crosses-next", { crosses: view.crosses_next_turn })}
        </p>
        <p>
          {rich("port-passage-costs", {
            price: <Figure of={view.passage} label={t("port-passage")} />,
          })}
        </p>
        <Offers label={t("port-candidates")} verb={t("port-recruit")} offers={view.candidates} />
      </div>
    </Panel>
  );
}

function Offers({ label, verb, offers }: { label: string; verb: string; offers: Offer[] }) {
  const columns: Column<Offer>[] = [
    { title: t("port-on-offer"), cell: (offer) => <Name id={offer.id} icon /> },
    { title: t("port-gold"), numeric: true, cell: (offer) => formatNumber(offer.price) },
    {
      title: t("port-order"),
      numeric: true,
      cell: (offer) => (
        <ActionButton action={offer.action} small>
          {verb}
        </ActionButton>
      ),
    },
  ];
  return (
    <Table label={label} columns={columns} rows={offers} rowKey={(row) => offers.indexOf(row)} />
  );
}
