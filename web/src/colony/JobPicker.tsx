import { useState } from "preact/hooks";
import type { ColonistView, Opening } from "../api/schema";
import {
  ActionButton,
  BreakdownLines,
  Button,
  Dialog,
  Icon,
  Jump,
  KeyCap,
  keyAt,
  nameOf,
  Panel,
  t,
  totalOf,
  useGroup,
} from "../ui";
import css from "./colony.module.css";
import { Person } from "./Person";

interface PickerProps {
  picked: ColonistView;
  onDone: () => void;
}

/** Every job that the colonist in hand could take, with what it would yield. */
export function JobPicker({ picked, onDone }: PickerProps) {
  const aside = (
    <>
      <Jump shortcut="j" />
      <Button label={t("colony-done")} small shortcut="d" onPress={onDone} />
    </>
  );
  return (
    <Panel title={nameOf(picked.profession)} aside={aside}>
      <Jobs picked={picked} onDone={onDone} />
    </Panel>
  );
}

/** On a phone the list would hide the places of work, so it waits behind a button. */
export function InHand({ picked, onDone }: PickerProps) {
  const [isOpen, setOpen] = useState(false);
  const name = nameOf(picked.profession);
  return (
    <div class={`line ${css.inHand}`}>
      <Person profession={picked.profession} />
      <strong>{name}</strong>
      <Button
        label={t("colony-all-jobs")}
        look="primary"
        shortcut="j"
        onPress={() => setOpen(true)}
      />
      <Button label={t("colony-done")} shortcut="d" onPress={onDone} />
      {isOpen && (
        <Dialog title={name} onClose={() => setOpen(false)}>
          <Jobs picked={picked} onDone={onDone} />
        </Dialog>
      )}
    </div>
  );
}

function Jobs({ picked, onDone }: PickerProps) {
  return (
    <div ref={useGroup()}>
      {picked.notes.map((note) => (
        <p key={note} class="muted">
          {note}
        </p>
      ))}
      {picked.here.length > 1 && (
        <div class="row">
          <span class="muted">{t("colony-on-this-tile")}</span>
          <div class={`row ${css.crops}`}>
            {picked.here.map((opening) => (
              <Job key={opening.job} opening={opening} brief />
            ))}
          </div>
        </div>
      )}
      <div class={css.jobs}>
        {picked.jobs.map((opening, place) => (
          <Job key={opening.job} opening={opening} shortcut={keyAt(place)} onDone={onDone} />
        ))}
      </div>
      <div class={css.jobs}>
        {picked.departures.map((action) => (
          <ActionButton key={action.label} action={action} look="quiet" small />
        ))}
      </div>
    </div>
  );
}

function Job({
  opening,
  brief,
  shortcut,
  onDone,
}: {
  opening: Opening;
  brief?: boolean;
  shortcut?: string;
  onDone?: () => void;
}) {
  const { take, makes, output, current } = opening;
  return (
    <ActionButton
      action={take}
      label={brief ? t("colony-job-here", { job: take.label }) : take.label}
      hint={makes && <BreakdownLines of={output} />}
      pressed={current}
      shortcut={shortcut}
      small
      onDone={onDone}
    >
      <KeyCap of={shortcut} />
      <Icon id={makes || "teaching"} />
      {!brief && <span class={css.jobName}>{take.label}</span>}
      {makes && <strong>{totalOf(output)}</strong>}
    </ActionButton>
  );
}
