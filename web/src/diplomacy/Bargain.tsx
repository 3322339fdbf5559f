import { useRef, useState } from "preact/hooks";
import { useCheck, useLateView } from "../api";
import type { BargainView, DealTable, Rival, Terms } from "../api/schema";
import { ActionButton, Button, formatNumber, Panel } from "../ui";
import css from "./diplomacy.module.css";
import { asPut, NOTHING, Side } from "./Side";

interface BargainProps {
  rival: Rival;
  table: DealTable;
  gold: number;
  /** How long a truce, instalments and pledges last. */
  turns: number;
}

/** Both sides of a deal, and what their envoy says of it. */
export function Bargain({ rival, table, gold, turns }: BargainProps) {
  const [offered, setOffered] = useState(NOTHING);
  const [demanded, setDemanded] = useState(NOTHING);
  const terms = { other: rival.seat, offered: asPut(offered), demanded: asPut(demanded) };
  const command = { do: "propose_deal", ...terms } as const;
  const refusal = useCheck(command);
  const envoy = useLateView("bargain", terms);
  const [answer, setAnswer] = useState("");
  // Kept while the envoy weighs new terms, or the list would flicker.
  const lastHeard = useRef(envoy);
  lastHeard.current = envoy ?? lastHeard.current;
  const forSale = lastHeard.current?.for_sale;
  const ceded = table.ours.settlements.filter(({ id }) => offered.settlements.includes(id));
  const title = rival.at_war ? "A peace deal" : "A deal";
  if (table.pending) {
    return (
      <Panel title={title}>
        <p role="status">{table.pending}</p>
      </Panel>
    );
  }
  const lay = (ours: Terms, theirs: Terms) => {
    setOffered({ ...NOTHING, ...ours });
    setDemanded({ ...NOTHING, ...theirs });
  };
  const names = ceded.map(({ name }) => name).join(", ");
  const propose = (
    <ActionButton
      action={{
        label: rival.at_war ? "Propose peace" : "Propose the deal",
        command,
        refusal,
        hint: "",
        key: "",
        cost: null,
        confirm: names && `If they agree, you give up ${names} for good.`,
      }}
      look="primary"
      once
      onDone={({ messages }) => {
        setAnswer(messages.map(({ text }) => text).join(" "));
        lay({}, {});
      }}
    />
  );
  return (
    <Panel title={title} aside={propose}>
      <div class="stack">
        {answer && <strong role="status">{answer}</strong>}
        <div class="columns">
          <Side
            title={`You offer (you have ${formatNumber(gold)} gold)`}
            stakes={table.ours}
            terms={offered}
            onChange={setOffered}
          />
          <Side
            title="You ask for"
            stakes={{ ...table.theirs, goods: forSale ?? table.theirs.goods }}
            terms={demanded}
            onChange={setDemanded}
          />
        </div>
        <div role="status">{envoy && <Envoy says={envoy} onTake={lay} />}</div>
        <p class="muted">
          Gold each turn, a pledge, and the truce that follows a peace all last {turns} turns. Goods
          go from capital to capital.
        </p>
      </div>
    </Panel>
  );
}

interface EnvoyProps {
  says: BargainView;
  onTake: (offered: Terms, demanded: Terms) => void;
}

function Envoy({ says: { agrees, says, fair }, onTake }: EnvoyProps) {
  if (says.length === 0) return null;
  const [verdict, ...reasons] = says;
  return (
    <div class={`row spread ${css.envoy}`}>
      <p>
        Their envoy: “<strong class={agrees ? "good" : "bad"}>{verdict}</strong>
        {[...reasons, ...(fair ? [fair.words] : [])].map((line) => ` ${line}`)}”
      </p>
      {fair && (
        <Button label="Take their terms" onPress={() => onTake(fair.offered, fair.demanded)} />
      )}
    </div>
  );
}
