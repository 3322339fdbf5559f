import type { ComponentChildren } from "preact";
import type { Breakdown, EndeavourOffer, Rival } from "../api/schema";
import { Creed } from "../faith/Creed";
import {
  ActionButton,
  BreakdownLines,
  bannerOf,
  type Column,
  Emblem,
  Figure,
  formatSigned,
  Panel,
  Table,
  totalOf,
} from "../ui";
import css from "./diplomacy.module.css";
import { PeaceDeal } from "./PeaceDeal";

const ENDEAVOURS: Column<EndeavourOffer>[] = [
  {
    title: "Endeavour",
    cell: (offer) => (
      <>
        <strong>{offer.name}.</strong> {offer.about}
      </>
    ),
  },
  {
    title: "Price",
    cell: (offer) => <Figure icon="influence" of={offer.influence} />,
    numeric: true,
  },
  { title: "Prospects", cell: (offer) => offer.status },
  {
    title: "Your move",
    cell: (offer) => offer.propose && <ActionButton action={offer.propose} small />,
  },
];

interface RivalPageProps {
  rival: Rival;
  limit: number;
  gold: number;
  /** The treaty with them. */
  children: ComponentChildren;
}

export function RivalPage({ rival, limit, gold, children }: RivalPageProps) {
  const arms = (
    <>
      <Creed of={rival.creed} />
      <Emblem seat={rival.seat} />
    </>
  );
  return (
    <div class={`columns ${css.embassy}`}>
      <Panel title={bannerOf(rival.seat).name} aside={arms}>
        <div class="stack">
          {children}
          {rival.temper && <strong>{rival.temper}</strong>}
          {rival.beyond_the_line && (
            <p>
              No peace beyond the line: ships and outposts outside your homelands are fair prey.
            </p>
          )}
        </div>
      </Panel>
      <div class="stack">
        {rival.peace && <PeaceDeal other={rival.seat} table={rival.peace} gold={gold} />}
        {!rival.at_war && (
          <Panel title="Endeavours">
            <Table
              label="Endeavours"
              columns={ENDEAVOURS}
              rows={rival.endeavours}
              rowKey={(offer) => offer.name}
            />
          </Panel>
        )}
        <div class="columns">
          <Regard title="What they think of you" of={rival.their_regard} limit={limit} />
          <Regard title="What your people think of them" of={rival.our_regard} limit={limit} />
        </div>
      </div>
    </div>
  );
}

function Regard({ title, of, limit }: { title: string; of: Breakdown; limit: number }) {
  const total = totalOf(of);
  return (
    <Panel title={title} aside={<strong>{formatSigned(total)}</strong>}>
      <div class={`line ${css.regardScale}`} aria-hidden="true">
        {formatSigned(-limit)}
        <span class={css.regardTrack}>
          <span style={{ left: `${50 + (50 * total) / limit}%` }} />
        </span>
        {formatSigned(limit)}
      </div>
      <BreakdownLines of={of} />
    </Panel>
  );
}
