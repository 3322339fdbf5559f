import type { ComponentChildren } from "preact";
import { send } from "../api";
import type { Breakdown, DiplomacyView, EndeavourOffer, Rival } from "../api/schema";
import { Creed } from "../faith/Creed";
import { withPlayer } from "../friends/table";
import {
  ActionButton,
  Actions,
  BreakdownLines,
  bannerOf,
  type Column,
  Emblem,
  Figure,
  formatSigned,
  Panel,
  Panes,
  Table,
  Tick,
  t,
  totalOf,
} from "../ui";
import { Bargain, useDraft } from "./Bargain";
import css from "./diplomacy.module.css";

const ENDEAVOURS: Column<EndeavourOffer>[] = [
  {
    title: t("diplomacy-endeavour"),
    cell: (offer) => (
      <p class={css.endeavour}>
        <strong>{offer.name}.</strong> {offer.about}
      </p>
    ),
  },
  {
    title: t("diplomacy-price"),
    cell: (offer) => <Figure icon="influence" of={offer.influence} />,
    numeric: true,
  },
  { title: t("diplomacy-prospects"), cell: (offer) => offer.status },
  {
    title: t("diplomacy-your-move"),
    cell: (offer) => offer.propose && <ActionButton action={offer.propose} small />,
  },
];

interface RivalPageProps {
  rival: Rival;
  view: DiplomacyView;
  /** The treaty with them. */
  children: ComponentChildren;
}

export function RivalPage({ rival, view, children }: RivalPageProps) {
  const { limit } = view;
  const draft = useDraft();
  const agreeAlways = () => send({ do: "agree_to_endeavours", always: !view.always_agrees });
  const arms = (
    <>
      <Creed of={rival.creed} />
      <Emblem seat={rival.seat} />
    </>
  );
  const relations = (
    <div class={`stack ${css.relations}`}>
      <Panel title={withPlayer(bannerOf(rival.seat).name, rival.seat)} aside={arms}>
        <div class="stack">
          {children}
          {rival.promises.length > 0 && (
            <ul class="points">
              {rival.promises.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          )}
          {rival.temper && <strong>{rival.temper}</strong>}
          {rival.beyond_the_line && <p>{t("diplomacy-beyond-the-line")}</p>}
          <Actions of={rival.actions} />
        </div>
      </Panel>
      <Regard title={t("diplomacy-their-regard")} of={rival.their_regard} limit={limit} />
      <Regard title={t("diplomacy-our-regard")} of={rival.our_regard} limit={limit} />
    </div>
  );
  const deal = rival.table && (
    <Bargain
      draft={draft}
      rival={rival}
      table={rival.table}
      gold={view.gold}
      turns={view.deal_turns}
    />
  );
  const endeavours = !rival.at_war && (
    <Panel
      title={t("diplomacy-endeavours")}
      aside={
        <Tick on={view.always_agrees} onFlip={agreeAlways}>
          {t("diplomacy-always-agree")}
        </Tick>
      }
    >
      <Table
        label={t("diplomacy-endeavours")}
        columns={ENDEAVOURS}
        rows={rival.endeavours}
        rowKey={(offer) => offer.name}
      />
    </Panel>
  );
  const panes = [
    { id: "relations", title: t("diplomacy-relations"), content: relations },
    { id: "deal", title: t("diplomacy-deal-tab"), content: deal },
    { id: "endeavours", title: t("diplomacy-endeavours"), content: endeavours },
  ].filter(({ content }) => content);
  return <Panes label={bannerOf(rival.seat).name} panes={panes} class={`columns ${css.embassy}`} />;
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
