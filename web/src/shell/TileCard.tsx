import { useEffect, useState } from "preact/hooks";
import { fetchView, useSession } from "../api";
import { report } from "../api/http";
import type { TileView } from "../api/schema";
import { aim, cursor, hovered } from "../map/focus";
import { selectedUnit } from "../map/orders";
import { Button, Emblem, Figure, isPhone, isTouch, Name, t, useGroup } from "../ui";
import { describe, surroundings } from "./surroundings";
import css from "./TileCard.module.css";

/** A pointer that only passes over a tile asks nothing, and an order's own views go first. */
const LINGER_MS = 90;

function useTile(tile: number | null): TileView | null {
  const edition = useSession()?.edition;
  const [view, setView] = useState<TileView | null>(null);
  useEffect(() => {
    if (tile === null) return setView(null);
    let isWanted = true;
    const ask = () =>
      fetchView("tile", { tile }).then((found) => isWanted && setView(found ?? null), report);
    const timer = setTimeout(ask, LINGER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [tile, edition]);
  return view;
}

/** The tile under the pointer, or else the chosen one, which is also read aloud. */
export function TileCard() {
  const chosen = cursor.value ?? selectedUnit()?.tile ?? null;
  const spoken = useTile(chosen);
  const view = useTile(hovered.value ?? chosen);
  const [around, setAround] = useState<{ of: TileView; lines: string[] }>();
  const lines = around?.of === spoken ? around.lines : [];
  const tell = () => {
    if (!spoken || lines.length) return setAround(undefined);
    surroundings(spoken.tile).then((told) => setAround({ of: spoken, lines: told }), report);
  };
  // A phone has room for it only when it is asked for.
  const isWanted = !isPhone.value || cursor.value !== null || lines.length > 0;
  const card = useGroup<HTMLElement>();
  return (
    <>
      <p class="unseen" role="status" aria-label={t("shell-chosen-tile")}>
        {lines.length ? lines.join(" ") : spoken && describe(spoken)}
      </p>
      {view && (view.terrain || spoken) && (
        <section
          ref={card}
          class={`stack ${css.tileCard} sheet`}
          aria-label={t("shell-tile")}
          hidden={!isWanted}
          // The second tap, which sends the unit, must reach a tile that lies beneath.
          inert={isTouch.value && aim.value !== null}
        >
          <div class="line spread">
            <h2>{view.terrain ? <Name id={view.terrain} /> : t("shell-unexplored")}</h2>
            {spoken && (
              <Button
                label={t("shell-around")}
                icon="compass"
                look="icon"
                small
                shortcut="Shift+l"
                pressed={lines.length > 0}
                onPress={tell}
              />
            )}
          </div>
          {lines.length ? <Around lines={lines} /> : <Facts view={view} />}
        </section>
      )}
    </>
  );
}

function Around({ lines }: { lines: string[] }) {
  return (
    <ul>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </ul>
  );
}

function Facts({ view }: { view: TileView }) {
  return (
    <>
      <div class="row">
        {view.yields.map(({ good, amount }) => (
          <Figure key={good} icon={good} of={amount} />
        ))}
        {view.riches.map((id) => (
          <Name key={id} id={id} icon />
        ))}
      </div>
      {view.notes.length > 0 && <p class="muted">{view.notes.join(" · ")}</p>}
      {view.present.map(({ seat, name }) => (
        <div key={name} class="with-icon">
          <Emblem seat={seat} size={1.2} />
          {name}
        </div>
      ))}
    </>
  );
}
