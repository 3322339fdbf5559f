import { useEffect, useState } from "preact/hooks";
import { fetchView, useSession } from "../api";
import { report } from "../api/http";
import type { TileView } from "../api/schema";
import { cursor, hovered } from "../map/focus";
import { selectedUnit } from "../map/orders";
import { Emblem, Figure, Name } from "../ui";
import css from "./TileCard.module.css";

/** A pointer that only passes over a tile asks nothing, and an order's own views go first. */
const LINGER_MS = 90;

export function TileCard() {
  const wanted = hovered.value ?? cursor.value ?? selectedUnit()?.tile ?? null;
  const edition = useSession()?.edition;
  const [view, setView] = useState<TileView | null>();
  useEffect(() => {
    if (wanted === null) return setView(null);
    let isWanted = true;
    const ask = () =>
      fetchView("tile", { tile: wanted }).then((found) => isWanted && setView(found), report);
    const timer = setTimeout(ask, LINGER_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [wanted, edition]);
  if (!view?.terrain) return null;
  return (
    <section class={`stack ${css.tileCard} sheet`} aria-label="Tile">
      <h2>
        <Name id={view.terrain} />
      </h2>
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
    </section>
  );
}
