import { useEffect, useState } from "preact/hooks";
import { useView } from "../api";
import { cursor, hovered } from "../map/focus";
import { selectedUnit } from "../map/orders";
import { Emblem, Figure, Name } from "../ui";

/** A pointer that only passes over a tile asks nothing of the server. */
const LINGER_MS = 90;

export function TileCard() {
  const wanted = hovered.value ?? cursor.value ?? selectedUnit()?.tile ?? null;
  const [tile, setTile] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setTile(wanted), LINGER_MS);
    return () => clearTimeout(timer);
  }, [wanted]);
  const view = useView("tile", tile === null ? null : { tile });
  if (!view?.terrain) return null;
  return (
    <section class="tile-card sheet" aria-label="Tile">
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
