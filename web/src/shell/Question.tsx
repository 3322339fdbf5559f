import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { afterSitting, notify, useSession } from "../api";
import type { Action, QuestionView } from "../api/schema";
import { ActionButton, Button, Dialog, openScreen, t, useGroup } from "../ui";
import css from "./Question.module.css";

const isPutOff = signal(false);

/** Sets the open question aside so that the player can look at the game, or brings it back. */
export function putOff(aside: boolean): void {
  isPutOff.value = aside;
}

afterSitting(() => putOff(false));

function isTyping(): boolean {
  return document.activeElement?.matches("input:not([type=checkbox]), textarea") ?? false;
}

export function Question({ question }: { question: QuestionView | null }) {
  const session = useSession();
  const asked = question && question.title + question.text;
  // A friend's question can come at any moment. It waits for the typing, and takes no single key.
  const isIntruding = useMemo(() => Boolean(asked && session?.withFriends && isTyping()), [asked]);
  const [weighed, setWeighed] = useState<string | null>(null);
  useEffect(() => {
    putOff(isIntruding);
    setWeighed(asked);
    if (isIntruding) notify(t("shell-question-waits", { question: question?.title ?? "" }));
  }, [asked]);
  const isAside = isPutOff.value || (isIntruding && weighed !== asked);
  if (!question || isAside || session?.autopilotTurns) return null;
  const study = () => {
    putOff(true);
    openScreen(question.screen);
  };
  return (
    <Dialog
      key={asked}
      title={question.title}
      icon="digest"
      closeLabel={t("shell-look-around")}
      onClose={() => putOff(true)}
      buttons={
        question.screen && <Button label={question.screen_label} look="primary" onPress={study} />
      }
    >
      <div class="stack">
        <p class={`prose ${css.letter}`}>{question.text}</p>
        <Choices actions={question.actions} keyless={session?.withFriends} />
      </div>
    </Dialog>
  );
}

interface ChoicesProps {
  actions: Action[];
  /** The number of the first, when other choices stand above these. */
  first?: number;
  onDone?: () => void;
  keyless?: boolean;
}

/** Numbered answers, each with its consequence or its obstacle written out. */
export function Choices({ actions, first = 1, onDone, keyless }: ChoicesProps) {
  return (
    <div ref={useGroup()} class={css.answers}>
      {actions.map((action, index) => {
        const number = first + index < 10 ? String(first + index) : "";
        const key = keyless ? "" : action.key || number;
        return (
          <ActionButton
            key={JSON.stringify(action.command)}
            action={{ ...action, hint: "" }}
            shortcut={key}
            captioned
            once
            onDone={onDone}
          >
            {key && <kbd>{key.toUpperCase()}</kbd>}
            <span>
              <strong>{action.label}</strong>
              <small>{action.refusal ?? action.hint}</small>
            </span>
          </ActionButton>
        );
      })}
    </div>
  );
}
