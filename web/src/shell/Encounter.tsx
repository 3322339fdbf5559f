import { useEffect, useRef } from "preact/hooks";
import { fetchView, send, useView } from "../api";
import type { Command, Prospect } from "../api/schema";
import { encounter } from "../map/focus";
import { BreakdownLines, Button, bannerOf, Dialog, t } from "../ui";
import { Choices } from "./Question";
import css from "./Question.module.css";

function close(): void {
  encounter.value = null;
}

/** The choices of a unit that has come up against a shore, or against another nation. */
export function Encounter({ isAsked }: { isAsked: boolean }) {
  const land = useLandings(isAsked);
  const meeting = encounter.value;
  const view = useView("encounter", meeting);
  useEffect(() => {
    if (meeting) fetchView("encounter", meeting).then((found) => found || close(), close);
  }, [meeting]);
  if (!meeting || !view) return null;

  const actions = view.prospects.flatMap((prospect) => prospect.actions);
  const able = actions.filter((action) => !action.refusal);
  const landAll = () => {
    close();
    void land(able.map(({ command }) => command));
  };
  const firstOf = (prospect: Prospect) =>
    1 + actions.findIndex((each) => prospect.actions.includes(each));
  return (
    <Dialog
      title={view.title}
      icon={view.landing ? "land" : bannerOf(view.holder).emblem}
      closeLabel={view.landing ? t("shell-stay-aboard") : t("shell-withdraw")}
      onClose={close}
      buttons={
        view.landing &&
        able.length > 0 && (
          <Button label={t("shell-all-ashore")} look="primary" shortcut="Enter" onPress={landAll} />
        )
      }
    >
      <div class="stack">
        {view.prospects.map((prospect) => (
          <div key={prospect.text + prospect.actions[0]?.label} class="stack">
            {prospect.text && <p class={`prose ${css.letter}`}>{prospect.text}</p>}
            <Sides sides={prospect.sides} />
            <Choices actions={prospect.actions} first={firstOf(prospect)} onDone={close} />
          </div>
        ))}
      </div>
    </Dialog>
  );
}

/** The first ashore may be met with a question. The rest follow once it is answered. */
function useLandings(isAsked: boolean) {
  const waiting = useRef<Command[]>([]);
  const land = async (landings: Command[]) => {
    for (const [place, landing] of landings.entries()) {
      if ((await fetchView("status"))?.question) {
        waiting.current = landings.slice(place);
        return;
      }
      await send(landing);
    }
  };
  useEffect(() => {
    if (!isAsked) void land(waiting.current.splice(0));
  }, [isAsked]);
  return land;
}

function Sides({ sides }: Pick<Prospect, "sides">) {
  if (Object.keys(sides).length === 0) return null;
  return (
    <div class="columns" style={{ "--column": "12rem", alignItems: "stretch" }}>
      {Object.entries(sides).map(([heading, strength]) => (
        <div key={heading} class="card">
          <h3>{heading}</h3>
          <BreakdownLines of={strength} />
        </div>
      ))}
    </div>
  );
}
