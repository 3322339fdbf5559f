import { send, useCheck } from "../api";
import type { RoutesView, Stop } from "../api/schema";
import { Button, Dialog, Icon, nameOf, onEnter, Select, t } from "../ui";

export interface Draft {
  route: number;
  name: string;
  by_sea: boolean;
  stops: Required<Stop>[];
}

interface EditorProps {
  view: RoutesView;
  draft: Draft;
  onChange: (draft: Draft) => void;
  onClose: () => void;
}

export function RouteEditor({ view, draft, onChange, onClose }: EditorProps) {
  const command = { do: "set_route" as const, ...draft };
  const refusal = useCheck(command);
  const save = async () => {
    if ((await send(command)).ok) onClose();
  };
  const setStops = (stops: Draft["stops"]) => onChange({ ...draft, stops });
  const addStop = () => {
    const visited = draft.stops.map((stop) => stop.settlement);
    const fresh = view.places.find((place) => !visited.includes(place.settlement));
    const settlement = fresh?.settlement ?? visited[0] ?? 0;
    setStops([...draft.stops, { settlement, unload: [], load: [] }]);
  };
  const stranded = neverUnloaded(draft.stops);
  const full = draft.stops.length >= view.most_stops;
  const buttons = (
    <>
      {!full && <Button label={t("port-add-stop")} onPress={addStop} />}
      <Button label={t("port-save-route")} look="primary" refusal={refusal} onPress={save} />
    </>
  );
  return (
    <Dialog
      title={t("port-route")}
      icon="wagon_train"
      wide
      closeLabel={t("port-cancel")}
      buttons={buttons}
      onClose={onClose}
    >
      <div class="stack">
        <div class="row">
          <label class="row">
            {t("port-route-name")}
            <input
              type="text"
              value={draft.name}
              maxLength={view.longest_name}
              onKeyDown={onEnter(save)}
              onInput={(event) => onChange({ ...draft, name: event.currentTarget.value })}
            />
          </label>
          {[true, false].map((bySea) => (
            <label key={bySea} class="with-icon">
              <input
                type="radio"
                name="way"
                checked={draft.by_sea === bySea}
                onChange={() => onChange({ ...draft, by_sea: bySea })}
              />{" "}
              {bySea ? t("port-go-by-sea") : t("port-go-by-land")}
            </label>
          ))}
        </div>
        <div class="columns">
          {draft.stops.map((stop, place) => (
            <StopEditor
              key={place}
              view={view}
              title={t("port-stop", { number: place + 1 })}
              stop={stop}
              onChange={(changed) => setStops(withStop(view, draft.stops, place, changed))}
              onRemove={
                draft.stops.length > view.least_stops
                  ? () => setStops(draft.stops.toSpliced(place, 1))
                  : undefined
              }
            />
          ))}
        </div>
        <p class="bad" role="status">
          {refusal ??
            (stranded.length > 0 &&
              t("port-never-unloaded", { goods: stranded.map(nameOf).join(", ") }))}
        </p>
      </div>
    </Dialog>
  );
}

function neverUnloaded(stops: Draft["stops"]): string[] {
  const loaded = new Set(stops.flatMap((stop) => stop.load));
  return [...loaded].filter((good) => !stops.some((stop) => stop.unload.includes(good)));
}

/** A good newly loaded is unloaded at the next stop, unless some stop takes it already. */
function withStop(view: RoutesView, stops: Draft["stops"], place: number, changed: Required<Stop>) {
  const edited = stops.with(place, changed);
  const fresh = neverUnloaded(edited).filter(
    (good) => changed.load.includes(good) && !stops[place]?.load.includes(good),
  );
  return edited.map((stop, each) =>
    each === (place + 1) % stops.length
      ? { ...stop, unload: [...stop.unload, ...fresh].slice(0, view.most_goods) }
      : stop,
  );
}

interface StopProps {
  view: RoutesView;
  title: string;
  stop: Required<Stop>;
  onChange: (stop: Required<Stop>) => void;
  onRemove?: () => void;
}

function StopEditor({ view, title, stop, onChange, onRemove }: StopProps) {
  const goodsTo = (verb: "unload" | "load") => {
    const chosen = stop[verb];
    const set = (goods: string[]) => onChange({ ...stop, [verb]: goods });
    const others = view.goods.filter((good) => !chosen.includes(good));
    return (
      <div class="row">
        <Select
          label={t(`port-stop-${verb}`, { stop: title })}
          value=""
          disabled={chosen.length >= view.most_goods}
          options={[
            { value: "", label: t(`port-pick-${verb}`) },
            ...others.map((good) => ({ value: good, label: nameOf(good) })),
          ]}
          onPick={(good) => set([...chosen, good])}
        />
        {chosen.map((good) => (
          <Button
            key={good}
            label={t(`port-do-not-${verb}`, { good: nameOf(good) })}
            small
            onPress={() => set(chosen.filter((other) => other !== good))}
          >
            <Icon id={good} /> {nameOf(good)} ×
          </Button>
        ))}
      </div>
    );
  };
  return (
    <div class="card stack">
      <div class="row spread">
        <label>
          <strong>{title}</strong>{" "}
          <select
            value={stop.settlement}
            onChange={(event) =>
              onChange({ ...stop, settlement: Number(event.currentTarget.value) })
            }
          >
            {view.places.map((place) => (
              <option key={place.settlement} value={place.settlement}>
                {place.name}
              </option>
            ))}
          </select>
        </label>
        {onRemove && <Button label={t("port-remove")} look="quiet" small onPress={onRemove} />}
      </div>
      {goodsTo("unload")}
      {goodsTo("load")}
    </div>
  );
}
