import { useEffect, useRef, useState } from "preact/hooks";
import { fetchView, undosGiven, useSession } from "../api";
import type { Advice } from "../api/schema";
import { NOWHERE } from "../map/atlas";
import { Button, Icon, openScreen, showOnMap } from "../ui";
import { advised, guided, lessonsRead } from "../ui/settings";

/** Advice that was waved away is not offered again for this many turns. */
const QUIET_TURNS = 10;
/** Counsel waits until the player pauses, so that it never delays an order's result. */
const PAUSE_MS = 250;

/** The next lesson of the guided game, or else what the advisors find most pressing. */
export function Advisor() {
  const session = useSession();
  const lessons = useAfterPause("guide", guided.value);
  const advice = useAfterPause("advice", advised.value);
  const [waved, setWaved] = useState<Record<string, number>>({});
  const turn = session?.turn ?? 0;
  const heard = advice.filter(({ id }) => turn >= (waved[id] ?? 0));
  const alarm = heard.find(({ urgent }) => urgent);
  const nextLesson = useNextLesson(lessons);
  const lesson = alarm ? undefined : nextLesson;
  const shown = alarm ?? lesson ?? heard[0];
  if (!shown || session?.autopilotTurns) return null;

  const dismiss = () => {
    if (lesson) lessonsRead.value = [...lessonsRead.value, lesson.id];
    else setWaved({ ...waved, [shown.id]: turn + QUIET_TURNS });
  };
  const stopGuiding = () => {
    guided.value = false;
  };
  return (
    <section class="advisor sheet" aria-label={lesson ? "Guide" : "Advice"}>
      <h2 class="with-icon">
        <Icon id={shown.icon} />
        {shown.title}
      </h2>
      <p>{shown.text}</p>
      <div class="row">
        {(shown.screen || shown.tile !== NOWHERE) && (
          <Button label="Show me" small onPress={() => show(shown)} />
        )}
        <Button label={lesson ? "Understood" : "Not now"} look="quiet" small onPress={dismiss} />
        {lesson && (
          <Button
            label="No guide"
            look="quiet"
            small
            hint="The menu brings it back."
            onPress={stopGuiding}
          />
        )}
      </div>
    </section>
  );
}

/** A lesson that ceased to apply, unless by an undo, has been followed and is not given again. */
function useNextLesson(lessons: Advice[]): Advice | undefined {
  const followed = useRef(new Set<string>());
  const lastShown = useRef<{ id: string; undos: number } | undefined>(undefined);
  const last = lastShown.current;
  if (!guided.value) followed.current.clear();
  else if (last?.undos === undosGiven() && !lessons.some(({ id }) => id === last.id)) {
    followed.current.add(last.id);
  }
  const next = lessons.find(
    ({ id }) => !lessonsRead.value.includes(id) && !followed.current.has(id),
  );
  if (next?.id !== last?.id) lastShown.current = next && { id: next.id, undos: undosGiven() };
  return next;
}

function useAfterPause(screen: "guide" | "advice", isWanted: boolean): Advice[] {
  const revision = useSession()?.revision;
  const [counsel, setCounsel] = useState<Advice[]>([]);
  useEffect(() => {
    if (!isWanted) return undefined;
    const ask = () =>
      fetchView(screen).then(
        (heard) => setCounsel(heard ?? []),
        () => undefined,
      );
    const timer = setTimeout(ask, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [revision, isWanted]);
  return isWanted ? counsel : [];
}

function show({ screen, settlement, tile }: Advice): void {
  if (screen) openScreen(screen, settlement ? { settlement } : {});
  else showOnMap(tile);
}
