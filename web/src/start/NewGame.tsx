import { useEffect, useState } from "preact/hooks";
import { openGame } from "../api";
import { get, post, upload } from "../api/http";
import type { Choices, Lobby, Status } from "../api/schema";
import { MannerFields, USUAL_MANNER } from "../friends/MannerFields";
import {
  Button,
  isPhone,
  isSmall,
  isTouch,
  LanguagePicker,
  onEnter,
  Panel,
  Panes,
  Screen,
  Tick,
  t,
  toggled,
} from "../ui";
import { FileButton } from "./files";
import { Homelands } from "./Homelands";
import { NationPicker } from "./NationPicker";
import { type GameOptions, OptionsPanel } from "./OptionsPanel";
import { FirstLesson } from "./ScenariosScreen";
import css from "./start.module.css";
import { TickCards } from "./TickCards";

const MOST_PEOPLE = 8;

/** What the chosen rules offer, or what is wrong with the chosen mods. */
function useChoices(ruleset: string, mods: string[]): { choices?: Choices; problem?: string } {
  const [answer, setAnswer] = useState({});
  useEffect(() => {
    let wanted = true;
    get<Choices>("/choices", { ruleset, mod: mods }).then(
      (choices) => wanted && setAnswer({ choices }),
      (error) => wanted && setAnswer({ problem: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [ruleset, mods]);
  return answer;
}

export function NewGame({ lobby, withFriends }: { lobby: Lobby; withFriends?: boolean }) {
  const [ruleset, setRuleset] = useState(lobby.rulesets[0]?.id ?? "");
  const [mods, setMods] = useState<string[]>([]);
  const [picked, setPicked] = useState<string[]>([]);
  const [settings, setSettings] = useState<Record<string, string | number>>({});
  const [homelands, setHomelands] = useState<Record<string, string>>({});
  const [map, setMap] = useState<File>();
  const [seed, setSeed] = useState("");
  const [options, setOptions] = useState<GameOptions>({
    open_books: true,
    cheats: false,
    stories: true,
    quirks: {},
  });
  const [manner, setManner] = useState(USUAL_MANNER);
  const [starting, setStarting] = useState(false);
  const { choices, problem } = useChoices(ruleset, mods);

  const offered = choices?.nations.map(({ id }) => id) ?? [];
  const stillOffered = picked.filter((id) => offered.includes(id));
  const humans = stillOffered.length > 0 ? stillOffered : offered.slice(0, 1);
  const start = async () => {
    const { people, ...how } = manner;
    const everyone = [...new Set([...humans, ...offered])].slice(0, people);
    const setup = {
      ...settings,
      ...(withFriends ? { ...how, humans: everyone, waiting_room: true } : { humans }),
      homelands,
      options,
      seed: seed === "" ? undefined : Number(seed),
    };
    setStarting(true);
    const game = { ruleset, mods, setup };
    const started = map
      ? upload<Status>("/imports", map, { name: map.name, new: JSON.stringify(game) })
      : post<Status>("/games", game);
    await openGame(started);
    setStarting(false);
  };
  const chooseRules = (id: string) => {
    setRuleset(id);
    setSettings({});
    setHomelands({});
    setMap(undefined);
  };
  const refusal = starting ? t("start-making-world") : problem && t("start-mend-mod");

  const trouble = problem && (
    <div class="card stack" role="alert">
      <strong class="bad">{t("start-mods-unusable")}</strong>
      <pre>{problem}</pre>
    </div>
  );
  const nation = (
    <div class={`stack ${css.nation}`}>
      <Panel title={t("start-rules")}>
        <TickCards name="ruleset" cards={lobby.rulesets} chosen={[ruleset]} onTick={chooseRules} />
        {!withFriends && <FirstLesson lobby={lobby} ruleset={ruleset} />}
      </Panel>
      {!isPhone.value && trouble}
      {choices && (
        <NationPicker
          nations={choices.nations}
          humans={humans}
          withFriends={withFriends}
          onChange={setPicked}
        />
      )}
    </div>
  );
  const friends = choices && (
    <Panel title={t("start-friends")}>
      <MannerFields
        manner={manner}
        most={Math.min(offered.length, MOST_PEOPLE)}
        onChange={setManner}
      />
    </Panel>
  );
  const world = (
    <Panel title={t("start-world")}>
      <div class={css.settings}>
        {choices?.settings
          .filter(({ key }) => !map || key === "difficulty")
          .map(({ key, name, options, default: usual }) => (
            <label key={key}>
              {name}
              <select
                value={settings[key] ?? usual}
                onChange={({ currentTarget }) =>
                  setSettings({
                    ...settings,
                    [key]: options[currentTarget.selectedIndex]?.value ?? usual,
                  })
                }
              >
                {options.map(({ value, name }) => (
                  <option key={value} value={value}>
                    {name}
                  </option>
                ))}
              </select>
            </label>
          ))}
        <label>
          {t("start-seed")}
          <input
            inputMode="numeric"
            placeholder={t("start-by-lot")}
            maxLength={12}
            value={seed}
            onKeyDown={onEnter(() => starting || start())}
            onInput={({ currentTarget }) => {
              currentTarget.value = currentTarget.value.replace(/\D/g, "");
              setSeed(currentTarget.value);
            }}
          />
        </label>
      </div>
      {!!choices?.lands.length && (
        <Homelands choices={choices} homelands={homelands} onChange={setHomelands} />
      )}
      {choices?.lands.length === 0 && !withFriends && (
        <div class={`row spread ${css.worldRow}`}>
          {map?.name ?? t("start-generated-map")}
          {map ? (
            <Button label={t("start-generate-map")} small onPress={() => setMap(undefined)} />
          ) : (
            <FileButton label={t("start-use-old-map")} small accept=".mp" onPick={setMap} />
          )}
        </div>
      )}
    </Panel>
  );
  const more = (
    <div class="stack">
      {isSmall.value && <LanguagePicker />}
      {choices && <OptionsPanel quirks={choices.quirks} options={options} onChange={setOptions} />}
      <Panel title={t("start-mods")}>
        {lobby.mods.map((mod) => (
          <Tick
            key={mod}
            class={`line ${css.tickable}`}
            on={mods.includes(mod)}
            onFlip={() => setMods(toggled(mods, mod))}
          >
            <span class={css.modName}>{mod.replaceAll("_", " ")}</span>
          </Tick>
        ))}
        <p class={`muted ${css.folder}`}>
          {t(isTouch.value ? "start-mods-folder-by-touch" : "start-mods-folder", {
            folder: lobby.mods_folder,
          })}
        </p>
      </Panel>
    </div>
  );
  const panes = [
    { id: "nation", title: t("start-pane-nation"), content: nation },
    ...(withFriends ? [{ id: "friends", title: t("start-friends"), content: friends }] : []),
    { id: "world", title: t("start-pane-world"), content: world },
    { id: "options", title: t("start-options"), content: more },
  ];

  return (
    <Screen
      title={withFriends ? t("start-title-with-friends") : t("start-title-new")}
      icon={withFriends ? "friends" : "compass"}
      class={css.setup}
      subtitle={!isSmall.value && <LanguagePicker />}
      aside={
        <Button
          label={withFriends ? t("start-open-room") : t("start-set-sail")}
          look="primary"
          class={css.setSail}
          refusal={refusal}
          onPress={start}
        />
      }
    >
      {isPhone.value && trouble}
      <Panes label={t("start-pane-settings")} panes={panes} class={`columns ${css.newGame}`} />
    </Screen>
  );
}
