import { useState } from "preact/hooks";
import { useView } from "../api";
import type { RouteRow, RoutesView } from "../api/schema";
import { ActionButton, Button, commonName, Empty, Name, Panel, t } from "../ui";
import css from "./port.module.css";
import { type Draft, RouteEditor } from "./RouteEditor";

export function Routes() {
  const view = useView("routes");
  const [draft, setDraft] = useState<Draft>();
  if (!view) return null;
  const begin = () => {
    const ends = [view.places[0], view.places.at(-1)];
    const stops = ends.map((end) => ({ settlement: end?.settlement ?? 0, unload: [], load: [] }));
    setDraft({
      route: 0,
      name: t("port-route-number", { number: view.routes.length + 1 }),
      by_sea: true,
      stops,
    });
  };
  const edit = ({ id, name, by_sea, stops }: RouteRow) => {
    const copies = stops.map((stop) => ({ settlement: 0, unload: [], load: [], ...stop }));
    setDraft({ route: id, name, by_sea, stops: copies });
  };
  const tooFew = view.places.length < view.least_stops ? t("port-found-first") : null;
  return (
    <div class="stack">
      <div class="row">
        <Button
          label={t("port-new-route")}
          look="primary"
          shortcut="n"
          refusal={tooFew}
          onPress={begin}
        />
        <span class="muted">{t("port-routes-about")}</span>
      </div>
      {view.routes.length === 0 && <Empty>{t("port-no-routes")}</Empty>}
      <div class={`columns ${css.thirds}`}>
        {view.routes.map((route) => (
          <Route key={route.id} view={view} route={route} onEdit={() => edit(route)} />
        ))}
      </div>
      {draft && (
        <RouteEditor
          view={view}
          draft={draft}
          onChange={setDraft}
          onClose={() => setDraft(undefined)}
        />
      )}
    </div>
  );
}

function Route({ view, route, onEdit }: { view: RoutesView; route: RouteRow; onEdit: () => void }) {
  const placeName = (id = 0) => view.places.find((place) => place.settlement === id)?.name;
  const goods = (list: string[] = []) => list.map(commonName).join(", ") || t("port-nothing");
  const buttons = (
    <>
      <span class="badge">{route.by_sea ? t("port-by-sea") : t("port-by-land")}</span>
      <Button label={t("port-edit")} small onPress={onEdit} />
      <ActionButton action={route.delete} small />
    </>
  );
  return (
    <Panel title={route.name} aside={buttons}>
      <ol class={css.stops}>
        {route.stops.map((stop, place) => (
          <li key={`${place}/${stop.settlement}`}>
            <strong>{placeName(stop.settlement) ?? t("port-lost-stop")}</strong>:{" "}
            {t("port-stop-orders", { unload: goods(stop.unload), load: goods(stop.load) })}
          </li>
        ))}
      </ol>
      {route.carriers.length === 0 && <Empty>{t("port-no-carrier")}</Empty>}
      <ul class={css.docks}>
        {route.carriers.map((carrier) => (
          <li key={carrier.id} class="row spread">
            <span>
              <Name id={carrier.type} icon /> <span class="muted">{carrier.state}</span>
              {carrier.hitch && <span class="bad"> {carrier.hitch}</span>}
            </span>
            <ActionButton action={carrier.action} small />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
