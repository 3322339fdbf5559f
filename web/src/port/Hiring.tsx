import { useState } from "preact/hooks";
import { useView } from "../api";
import type { HiringView, Offer } from "../api/schema";
import {
  ActionButton,
  Amount,
  type Column,
  Figure,
  formatNumber,
  Meter,
  Name,
  Panel,
  plural,
  Table,
  totalOf,
} from "../ui";
import css from "./port.module.css";

export function Hiring() {
  const view = useView("hiring", { count: 1 });
  if (!view) return null;
  return (
    <div class={`columns ${css.thirds}`}>
      <Immigration view={view} />
      <Counter title="Train specialists" label="Specialists" verb="Train" of="specialists" />
      <Counter title="Ships and artillery" label="Ships and artillery" verb="Buy" of="units" />
    </div>
  );
}

interface CounterProps {
  title: string;
  label: string;
  verb: string;
  of: "specialists" | "units";
}

/** Offers that are priced for a number of their own. */
function Counter({ title, label, verb, of }: CounterProps) {
  const [count, setCount] = useState(1);
  const view = useView("hiring", { count });
  if (!view) return null;
  const howMany = (
    <Amount label="How many" value={count} max={view.most_at_once} onChange={setCount} />
  );
  return (
    <Panel title={title} aside={howMany}>
      <Offers label={label} verb={verb} offers={view[of]} />
    </Panel>
  );
}

function Immigration({ view }: { view: HiringView }) {
  const turns = view.turns_to_immigrant;
  const who = view.picks_immigrant ? "The candidate of your choice" : "One candidate, by lot,";
  return (
    <Panel title="Emigrants">
      <div class="stack">
        <Meter
          label="Crosses"
          value={view.crosses}
          max={totalOf(view.crosses_needed)}
          gain={view.crosses_next_turn - view.crosses}
        />
        <p>
          Crosses change by <Figure of={view.crosses_a_turn} label="Crosses a turn" signed /> a turn
          and must pass <Figure of={view.crosses_needed} label="Crosses needed" />.{" "}
          {turns ? `${who} comes free in ${plural(turns, "turn")}.` : "At this rate nobody comes."}{" "}
          Next turn they stand at {view.crosses_next_turn}.
        </p>
        <p>
          Passage now costs <Figure of={view.passage} label="Passage" /> gold, and your crosses.
        </p>
        <Offers label="Candidates" verb="Recruit" offers={view.candidates} />
      </div>
    </Panel>
  );
}

function Offers({ label, verb, offers }: { label: string; verb: string; offers: Offer[] }) {
  const columns: Column<Offer>[] = [
    { title: "On offer", cell: (offer) => <Name id={offer.id} icon /> },
    { title: "Gold", numeric: true, cell: (offer) => formatNumber(offer.price) },
    {
      title: "Order",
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
