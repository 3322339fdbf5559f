import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { get, post, report } from "../api/http";
import type { Flaw, Lobby, Palette, Shelved } from "../api/schema";
import { playScenario } from "../start/lobby";
import { addMod } from "../start/mods";
import { Button, Dialog, isSmall, Panel, Screen, Tabs, t } from "../ui";
import { banners } from "../ui/catalog";
import { Brushes } from "./Brushes";
import { type Brush, type Scenario, type Spot, sizeOf } from "./draft";
import { Easel } from "./Easel";
import css from "./editor.module.css";
import { draft, future, past, redo, shelved, undo } from "./history";
import { Origins } from "./Origins";
import { Nations, Terms } from "./Terms";

const CHECK_AFTER_MS = 350;

async function fileOf(name: string): Promise<File> {
  const { toml } = await post<{ toml: string }>("/editor/files", draft.value);
  return new File([toml], `${name}.toml`);
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  URL.revokeObjectURL(href);
}

function usePalette(ruleset: string | undefined): Palette | undefined {
  const [palettes, setPalettes] = useState<Record<string, Palette>>({});
  useEffect(() => {
    if (!ruleset) return;
    get<Palette>("/editor/palette", { ruleset }).then(
      (palette) => setPalettes((known) => ({ ...known, [ruleset]: palette })),
      report,
    );
  }, [ruleset]);
  const palette = palettes[ruleset ?? ""];
  useLayoutEffect(() => {
    if (!palette) return;
    banners.value = palette.nations.map(({ name, colour, icon }) => ({
      name,
      colour,
      emblem: icon,
    }));
  }, [palette]);
  return palette;
}

function useFlaws(): Flaw[] {
  const [flaws, setFlaws] = useState<Flaw[]>([]);
  useEffect(() => {
    const checked = draft.value;
    const check = () =>
      post<Flaw[]>("/editor/checks", checked).then(
        (found) => checked === draft.peek() && setFlaws(found),
        report,
      );
    const timer = checked.scenario && setTimeout(check, CHECK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [draft.value]);
  return flaws;
}

export function Editor({ lobby }: { lobby: Lobby }) {
  const { scenario } = draft.value;
  const palette = usePalette(scenario?.ruleset);
  const [isStarting, setStarting] = useState(false);
  const [isFiling, setFiling] = useState(false);
  const save = (then: (mod: Shelved) => void) => async () => {
    const name = scenario?.name ?? "";
    const known = shelved.value.scenario === name ? shelved.value : undefined;
    const kept = (mod: Shelved) => {
      shelved.value = { scenario: name, file: mod.name, digest: mod.digest };
      then(mod);
    };
    await addMod(await fileOf(known?.file ?? name.toLowerCase()), kept, known?.digest);
  };
  const button = (label: string, act: () => Promise<void>, look?: "primary") => (
    <Button label={label} look={look} onPress={() => act().catch(report)} />
  );
  const started = () => setStarting(false);
  const filing = scenario && (
    <>
      <Button
        label={t("editor-start-anew")}
        onPress={() => {
          setFiling(false);
          setStarting(true);
        }}
      />
      {button(t("editor-download"), () => fileOf(scenario.name).then(download))}
      {button(
        t("editor-save"),
        save(() => setFiling(false)),
      )}
      {button(
        t("editor-save-and-play"),
        save((mod) => playScenario(mod.name)),
        "primary",
      )}
    </>
  );
  return (
    <Screen
      title={t("editor-title")}
      icon="compass"
      class={scenario ? css.editor : css.origins}
      aside={
        scenario && (
          <>
            <Button
              label={t("editor-undo")}
              shortcut="Ctrl+z"
              refusal={past.value.length ? null : t("editor-no-undo")}
              onPress={undo}
            />
            <Button
              label={t("editor-redo")}
              shortcut="Ctrl+y"
              refusal={future.value.length ? null : t("editor-no-redo")}
              onPress={redo}
            />
            {isSmall.value ? (
              <Button label={t("editor-file")} look="primary" onPress={() => setFiling(true)} />
            ) : (
              filing
            )}
          </>
        )
      }
    >
      {!scenario && (
        <Panel title={t("editor-start-from")}>
          <Origins lobby={lobby} onDone={started} />
        </Panel>
      )}
      {scenario && palette && (
        <Bench key={scenario.ruleset} scenario={scenario} palette={palette} />
      )}
      {isFiling && (
        <Dialog title={scenario?.name ?? ""} icon="saves" onClose={() => setFiling(false)}>
          <div class="stack">{filing}</div>
        </Dialog>
      )}
      {isStarting && (
        <Dialog title={t("editor-start-from")} onClose={() => setStarting(false)}>
          <p class="muted">{t("editor-replaces-draft")}</p>
          <Origins lobby={lobby} onDone={started} />
        </Dialog>
      )}
    </Screen>
  );
}

function Bench({ scenario, palette }: { scenario: Scenario; palette: Palette }) {
  const nation = palette.nations[0]?.id ?? "";
  const [brush, setBrush] = useState<Brush>({ tool: "map", what: ".", nation, radius: 0 });
  const [hovered, setHovered] = useState<Spot | null>(null);
  const [wanted, setWanted] = useState<Spot | null>(null);
  const flaws = useFlaws();
  const terms = { scenario, palette };
  const tabs = [
    {
      id: "draw",
      title: t("editor-draw"),
      content: <Brushes palette={palette} brush={brush} onChange={setBrush} />,
    },
    { id: "nations", title: t("editor-nations"), content: <Nations {...terms} /> },
    { id: "goals", title: t("editor-goals"), content: <Terms {...terms} /> },
  ];
  return (
    <>
      <div class={css.side}>
        <Tabs label={t("editor-scenario")} tabs={tabs} />
      </div>
      <Easel
        key={sizeOf(scenario).join()}
        {...terms}
        brush={brush}
        flaws={flaws}
        wanted={wanted}
        onHover={setHovered}
      />
      <section class={css.flaws} aria-label={t("editor-problems")}>
        <span class="muted" aria-live="polite">
          {hovered && `[${hovered.join(", ")}]`}
        </span>
        {flaws.length === 0 && <p class="good">{t("editor-ready")}</p>}
        <ol>
          {flaws.map(({ text, at }) => (
            <li key={text} class="bad">
              {text}{" "}
              {at && (
                <Button label={t("editor-show-me")} small onPress={() => setWanted([...at])} />
              )}
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
