import type { ColonistView, Opening } from "../api/schema";
import { ActionButton, BreakdownLines, Button, Icon, nameOf, Panel, t, totalOf } from "../ui";
import css from "./colony.module.css";

/** Every job that the colonist in hand could take, with what it would yield. */
export function JobPicker({ picked, onDone }: { picked: ColonistView; onDone: () => void }) {
  return (
    <Panel
      title={nameOf(picked.profession)}
      aside={<Button label={t("colony-done")} small shortcut="d" onPress={onDone} />}
    >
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
        {picked.jobs.map((opening) => (
          <Job key={opening.job} opening={opening} onDone={onDone} />
        ))}
      </div>
      <div class={css.jobs}>
        {picked.departures.map((action) => (
          <ActionButton key={action.label} action={action} look="quiet" small />
        ))}
      </div>
    </Panel>
  );
}

function Job({
  opening,
  brief,
  onDone,
}: {
  opening: Opening;
  brief?: boolean;
  onDone?: () => void;
}) {
  const { take, makes, output, current } = opening;
  return (
    <ActionButton
      action={take}
      label={brief ? t("colony-job-here", { job: take.label }) : take.label}
      hint={makes && <BreakdownLines of={output} />}
      pressed={current}
      small
      onDone={onDone}
    >
      <Icon id={makes || "teaching"} />
      {!brief && <span class={css.jobName}>{take.label}</span>}
      {makes && <strong>{totalOf(output)}</strong>}
    </ActionButton>
  );
}
