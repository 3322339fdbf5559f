import { useView } from "../api";
import type { FaithShare, SettlementFaithView } from "../api/schema";
import { Empty, formatSigned, Meter, Panel, t } from "../ui";
import kit from "../ui/Table.module.css";
import { Creed } from "./Creed";
import css from "./faith.module.css";

/** One settlement's sum and forecast: a tab of the colony screen, and part of the faith screen. */
export function SettlementFaith({ settlement }: { settlement: number }) {
  const view = useView("settlement_faith", { settlement });
  if (!view) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class={`columns ${css.settlementFaith}`} tabIndex={0}>
      <People view={view} />
      <Pressure view={view} />
      <OneMore view={view} />
    </div>
  );
}

function Shares({ of, none }: { of: FaithShare[]; none: string }) {
  if (of.every((share) => share.amount === 0)) return <span class="muted">{none}</span>;
  return (
    <span class="row">
      {of.map((share) => (
        <span key={share.creed.id}>
          <Creed of={share.creed} /> {share.amount}
        </span>
      ))}
    </span>
  );
}

function People({ view }: { view: SettlementFaithView }) {
  const zeal = (
    <Meter
      label={t("faith-zeal")}
      value={view.zeal}
      max={view.most_zeal}
      colour={view.urban.colour}
      text={t("faith-zeal-next", { zeal: view.zeal, next: view.next_zeal })}
    />
  );
  const facts = {
    [t("faith-townspeople")]: <Creed of={view.urban} />,
    [t("faith-zeal")]: zeal,
    [t("faith-rural-tiles")]: <Shares of={view.rural} none={t("faith-none")} />,
    [t("faith-rural-strength")]: <Shares of={[view.rural_strength]} none={t("faith-none")} />,
  };
  return (
    <Panel title={t("faith-in-settlement", { name: view.name })}>
      <p class={css.outlook} role="status">
        {view.outlook}
      </p>
      <dl class={css.facts}>
        {Object.entries(facts).map(([name, fact]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
      </dl>
      <p class="muted">{t("faith-conversion-about")}</p>
      {view.beliefs.map((belief) => (
        <p key={belief}>{belief}</p>
      ))}
    </Panel>
  );
}

function Pressure({ view }: { view: SettlementFaithView }) {
  if (view.lines.length === 0) {
    return (
      <Panel title={t("faith-pressure")}>
        <Empty>{t("faith-no-pressure")}</Empty>
      </Panel>
    );
  }
  return (
    <Panel title={t("faith-pressure")}>
      <table class={kit.ledger} aria-label={t("faith-pressure-sum")}>
        <tbody>
          {view.lines.map((line) => (
            <tr key={line.source + line.creed.id}>
              <td>{line.source}</td>
              <td>
                <Creed of={line.creed} />
              </td>
              <td data-numeric>{formatSigned(line.amount)}</td>
            </tr>
          ))}
          <tr class={css.sum}>
            <td colSpan={3}>
              <span class="row">
                {t("faith-in-all")} <Shares of={view.count} none={t("faith-none")} />
              </span>
            </td>
          </tr>
          <tr class={css.sum}>
            <td>{t("faith-lead")}</td>
            <td>
              {view.pressure.amount ? <Creed of={view.pressure.creed} /> : t("faith-no-lead")}
            </td>
            <td data-numeric>{formatSigned(view.pressure.amount)}</td>
          </tr>
        </tbody>
      </table>
    </Panel>
  );
}

function OneMore({ view }: { view: SettlementFaithView }) {
  return (
    <Panel
      title={t("faith-one-more")}
      aside={t("faith-free-urban-tiles", { count: view.free_tiles })}
    >
      {view.one_more.map(({ creed, outcome }) => (
        <p key={creed.id}>
          <Creed of={creed} />: {outcome}
        </p>
      ))}
      {view.one_more.length === 0 && (
        <Empty>
          {view.free_tiles > 0 ? t("faith-no-religion-for-centre") : t("faith-no-room-for-centre")}
        </Empty>
      )}
    </Panel>
  );
}
