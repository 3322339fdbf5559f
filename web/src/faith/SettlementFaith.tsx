import { useView } from "../api";
import type { FaithShare, SettlementFaithView } from "../api/schema";
import { Empty, formatSigned, Meter, Panel, plural } from "../ui";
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
      label="Zeal"
      value={view.zeal}
      max={view.most_zeal}
      colour={view.urban.colour}
      text={`${view.zeal}, next turn ${view.next_zeal}`}
    />
  );
  const facts = {
    Townspeople: <Creed of={view.urban} />,
    Zeal: zeal,
    "Rural tiles": <Shares of={view.rural} none="None" />,
    "Rural strength": <Shares of={[view.rural_strength]} none="None" />,
  };
  return (
    <Panel title={`Faith in ${view.name}`}>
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
      <p class="muted">
        The townspeople convert when pressure, or else rural strength, exceeds their zeal.
      </p>
      {view.beliefs.map((belief) => (
        <p key={belief}>{belief}</p>
      ))}
    </Panel>
  );
}

function Pressure({ view }: { view: SettlementFaithView }) {
  if (view.lines.length === 0) {
    return (
      <Panel title="Pressure">
        <Empty>No centre, trade route or land connection brings any.</Empty>
      </Panel>
    );
  }
  return (
    <Panel title="Pressure">
      <table class={kit.ledger} aria-label="The sum of pressure">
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
                In all <Shares of={view.count} none="None" />
              </span>
            </td>
          </tr>
          <tr class={css.sum}>
            <td>The leader's lead</td>
            <td>{view.pressure.amount ? <Creed of={view.pressure.creed} /> : "Nobody leads"}</td>
            <td data-numeric>{formatSigned(view.pressure.amount)}</td>
          </tr>
        </tbody>
      </table>
    </Panel>
  );
}

function OneMore({ view }: { view: SettlementFaithView }) {
  return (
    <Panel title="With one more centre" aside={plural(view.free_tiles, "free urban tile")}>
      {view.one_more.map(({ creed, outcome }) => (
        <p key={creed.id}>
          <Creed of={creed} />: {outcome}
        </p>
      ))}
      {view.one_more.length === 0 && (
        <Empty>
          {view.free_tiles > 0
            ? "You have no religion to build one for."
            : "There is no room for one until a district is built."}
        </Empty>
      )}
    </Panel>
  );
}
