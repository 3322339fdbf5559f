import { useState } from "preact/hooks";
import { get, post, report, upload } from "../api/http";
import type { Lobby, Palette } from "../api/schema";
import { FileButton } from "../start/files";
import { Button, t } from "../ui";
import { type Draft, openSea, type Spot } from "./draft";
import { List } from "./fields";
import { replaceDraft, shelved } from "./history";

const SEAS: Record<string, Spot> = { small: [20, 14], middling: [40, 28], large: [80, 52] };
const SIZES = Object.entries(SEAS).map(([id, size]) => ({ id, name: size.join(" × ") }));
const NONE = { id: "", name: t("editor-choose") };

/** Where a draft can start from. */
export function Origins({ lobby, onDone }: { lobby: Lobby; onDone: () => void }) {
  const [ruleset, setRuleset] = useState(lobby.rulesets[0]?.id ?? "");
  const [size, setSize] = useState("small");
  const begin = (coming: Promise<Draft>, file?: string) =>
    coming
      .then((draft) => {
        shelved.value = file ? { scenario: draft.scenario.name, file } : {};
        replaceDraft(draft);
      })
      .then(onDone, report);
  const from = (origin: { scenario?: string; game?: string; new?: object }) => {
    const own = lobby.scenarios.find(({ id, is_own }) => is_own && id === origin.scenario);
    return begin(post<Draft>("/editor/drafts", origin), own?.id);
  };
  const sea = async () =>
    openSea(ruleset, await get<Palette>("/editor/palette", { ruleset }), SEAS[size] ?? [20, 14]);
  const games = lobby.games.flatMap(({ game, label }) =>
    label ? [{ id: game, name: `${label.nation}, ${label.date}` }] : [],
  );
  return (
    <div class="stack">
      <List
        label={t("editor-rules")}
        value={ruleset}
        options={lobby.rulesets}
        onPick={setRuleset}
      />
      <List label={t("editor-sea-size")} value={size} options={SIZES} onPick={setSize} />
      <div class="row">
        <Button label={t("editor-open-sea")} look="primary" onPress={() => begin(sea())} />
        <Button label={t("editor-from-generated")} onPress={() => from({ new: { ruleset } })} />
      </div>
      <List
        label={t("editor-from-scenario")}
        value=""
        options={[NONE, ...lobby.scenarios]}
        onPick={(scenario) => from({ scenario })}
      />
      <List
        label={t("editor-from-save")}
        value=""
        options={[NONE, ...games]}
        onPick={(game) => from({ game })}
      />
      <FileButton
        label={t("editor-from-file")}
        onPick={(file) =>
          file && begin(upload<Draft>("/editor/imports", file, { name: file.name }))
        }
      />
    </div>
  );
}
