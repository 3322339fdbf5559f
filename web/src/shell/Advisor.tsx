import { useEffect, useRef, useState } from "preact/hooks";
import { fetchView, undosGiven, useSession } from "../api";
import type { Advice, Lesson } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { mode, select, selected } from "../map/focus";
import {
  ActionButton,
  Button,
  Group,
  hasKeyboard,
  Icon,
  isPhone,
  openScreen,
  showOnMap,
  t,
} from "../ui";
import { currentScreen } from "../ui/navigation";
import { advised, guided, lessonsRead } from "../ui/settings";
import css from "./Advisor.module.css";

/** Advice that was waved away is not offered again for this many turns. */
const QUIET_TURNS = 10;
/** Counsel waits until the player pauses, so that it never delays an order's result. */
const PAUSE_MS = 250;

/** Where the guide's orders are given, so it stays in sight beneath them. */
const GUIDED_SCREENS = ["colony", "port", "trade"];

/** The next lesson of the guided game, or else what the advisors find most pressing. */
export function Advisor() {
  const session = useSession();
  const [lessons, isFresh] = useAfterPause("guide", guided.value);
  const [advice] = useAfterPause("advice", advised.value);
  const [waved, setWaved] = useState<Record<string, number>>({});
  const turn = session?.turn ?? 0;
  const isHeard = ({ id }: Advice) => turn >= (waved[id] ?? 0);
  const { screen, settlement = 0 } = currentScreen.value ?? {};
  const heard = screen ? [] : advice.filter(isHeard);
  const alarm = heard.find(({ urgent }) => urgent);
  const nextLesson = useNextLesson(lessons.filter(isHeard));
  const lesson = alarm ? undefined : nextLesson;
  const shown = alarm ?? lesson ?? heard[0];
  const [folded, setFolded] = useState<string>();
  const isFolded = isPhone.value && folded === shown?.id;
  if (!shown || session?.autopilotTurns) return null;
  if (screen && !GUIDED_SCREENS.includes(screen) && screen !== shown.screen) return null;

  const isReadOnce = lesson && !lesson.step;
  const dismiss = () => {
    if (isReadOnce) lessonsRead.value = [...lessonsRead.value, lesson.id];
    else setWaved({ ...waved, [shown.id]: turn + QUIET_TURNS });
  };
  const stopGuiding = () => {
    guided.value = false;
  };
  const keysWork =
    hasKeyboard.value &&
    !screen &&
    isFresh &&
    mode.value === "orders" &&
    selected.value === lesson?.unit;
  const isInView = screen === shown.screen && settlement === shown.settlement;
  return (
    <section
      class={`${css.advisor} sheet ${screen ? css.beneath : ""}`}
      aria-label={lesson ? t("shell-guide") : t("shell-advice")}
      data-folded={isFolded || undefined}
    >
      <h2 class="with-icon">
        <Icon id={shown.icon} />
        {shown.title}
      </h2>
      {isPhone.value && (
        <Button
          label={isFolded ? t("shell-unfold") : t("shell-fold")}
          look="quiet"
          small
          class={css.fold}
          onPress={() => setFolded(isFolded ? undefined : shown.id)}
        >
          {isFolded ? "+" : "−"}
        </Button>
      )}
      <p>
        {shown.text} {keysWork && lesson.keys}
      </p>
      <Group label={shown.title}>
        {lesson?.actions.map((action) => (
          <ActionButton
            key={action.label}
            action={action}
            refusal={isFresh ? action.refusal : t("shell-guide-behind")}
            look="primary"
            small
          />
        ))}
        {(shown.screen || shown.tile !== NOWHERE) && !isInView && (
          <Button label={t("shell-show-me")} small onPress={() => show(shown, lesson?.unit)} />
        )}
        <Button
          label={isReadOnce ? t("shell-understood") : t("shell-not-now")}
          look="quiet"
          small
          onPress={dismiss}
        />
        {lesson && (
          <Button
            label={t("shell-no-guide")}
            look="quiet"
            small
            hint={t("shell-no-guide-hint")}
            onPress={stopGuiding}
          />
        )}
      </Group>
    </section>
  );
}

/**
 * A lesson that ceased to apply, unless by an undo, has been followed and is not given again.
 * The steps of the course are given whenever they apply.
 */
function useNextLesson(lessons: Lesson[]): Lesson | undefined {
  const followed = useRef(new Set<string>());
  const lastShown = useRef<{ id: string; undos: number } | undefined>(undefined);
  const last = lastShown.current;
  if (!guided.value) followed.current.clear();
  else if (last?.undos === undosGiven() && !lessons.some(({ id }) => id === last.id)) {
    followed.current.add(last.id);
  }
  const next = lessons.find(
    ({ id, step }) => step || !(lessonsRead.value.includes(id) || followed.current.has(id)),
  );
  if (next?.id !== last?.id) lastShown.current = next && { id: next.id, undos: undosGiven() };
  return next;
}

interface Counsel {
  guide: Lesson[];
  advice: Advice[];
}

/** The counsel, and whether it was given on the game as it now stands. */
function useAfterPause<S extends keyof Counsel>(
  screen: S,
  isWanted: boolean,
): [Counsel[S] | never[], boolean] {
  const edition = useSession()?.edition;
  const [last, setLast] = useState<{ counsel?: Counsel[S]; edition?: number }>({});
  useEffect(() => {
    if (!isWanted) return undefined;
    const ask = () =>
      fetchView(screen).then(
        (heard) => setLast({ counsel: heard as Counsel[S], edition }),
        () => undefined,
      );
    const timer = setTimeout(ask, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [edition, isWanted]);
  return [(isWanted && last.counsel) || [], last.edition === edition];
}

function show({ screen, settlement, tile }: Advice, unit = 0): void {
  if (unit) select(unit);
  if (screen) openScreen(screen, { settlement });
  else showOnMap(tile);
}
