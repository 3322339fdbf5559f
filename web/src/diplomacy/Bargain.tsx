import { useRef, useState } from "preact/hooks";
import { useCheck, useLateView } from "../api";
import type { BargainView, DealTable, Rival, Terms } from "../api/schema";
import { ActionButton, Button, isPhone, listed, Panel, rich, t } from "../ui";
import css from "./diplomacy.module.css";
import { asPut, NOTHING, Side } from "./Side";

/** The terms on the table. They are kept by the page, since a phone shows one pane at a time. */
export function useDraft() {
  const [offered, setOffered] = useState(NOTHING);
  const [demanded, setDemanded] = useState(NOTHING);
  return { offered, setOffered, demanded, setDemanded };
}

interface BargainProps {
  draft: ReturnType<typeof useDraft>;
  rival: Rival;
  table: DealTable;
  gold: number;
  /** How long a truce, instalments and pledges last. */
  turns: number;
}

/** Both sides of a deal, and what their envoy says of it. */
export function Bargain({ draft, rival, table, gold, turns }: BargainProps) {
  const { offered, setOffered, demanded, setDemanded } = draft;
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
  const title = rival.at_war ? t("diplomacy-peace-deal") : t("diplomacy-deal");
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
  const names = listed(ceded.map(({ name }) => name));
  const propose = (
    <ActionButton
      action={{
        label: rival.at_war ? t("diplomacy-propose-peace") : t("diplomacy-propose-deal"),
        command,
        refusal,
        hint: "",
        key: "p",
        cost: null,
        confirm: names && t("diplomacy-ceding", { names }),
      }}
      look="primary"
      once
      onDone={({ messages }) => {
        setAnswer(messages.map(({ text }) => text).join(" "));
        lay({}, {});
      }}
    />
  );
  const reply = answer && <strong role="status">{answer}</strong>;
  return (
    <Panel title={title} aside={!isPhone.value && propose}>
      <div class="stack">
        {!isPhone.value && reply}
        <div class="columns">
          <Side
            title={t("diplomacy-you-offer", { gold })}
            stakes={table.ours}
            terms={offered}
            onChange={setOffered}
          />
          <Side
            title={t("diplomacy-you-ask")}
            stakes={{ ...table.theirs, goods: forSale ?? table.theirs.goods }}
            terms={demanded}
            onChange={setDemanded}
          />
        </div>
        <div role="status">{envoy && <Envoy says={envoy} onTake={lay} />}</div>
        {isPhone.value && (
          <div class={`stack ${css.proposing}`}>
            {reply}
            {propose}
          </div>
        )}
        <p class="muted">{t("diplomacy-deal-about", { turns })}</p>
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
  const words = (
    <>
      <strong class={agrees ? "good" : "bad"}>{verdict}</strong>
      {[...reasons, ...(fair ? [fair.words] : [])].map((line) => ` ${line}`)}
    </>
  );
  return (
    <div class={`row spread ${css.envoy}`}>
      <p>{rich("diplomacy-envoy-says", { words })}</p>
      {fair && (
        <Button
          label={t("diplomacy-take-terms")}
          onPress={() => onTake(fair.offered, fair.demanded)}
        />
      )}
    </div>
  );
}
