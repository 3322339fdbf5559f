import { useView } from "../api";
import type { Construction as ConstructionView, Project, ProjectChoice } from "../api/schema";
import {
  ActionButton,
  Actions,
  Button,
  Dialog,
  Empty,
  Figure,
  Icon,
  KeyCap,
  keyAt,
  Meter,
  Name,
  nameOf,
  Panel,
  t,
  useGroup,
} from "../ui";
import css from "./colony.module.css";

export function turnsText({ turns, tools_short, obstacle }: Project): string {
  if (obstacle) return t("colony-unfinishable");
  if (turns === null) return t("colony-no-hammers");
  return t(tools_short ? "colony-turns-if-tools" : "colony-turns", { turns, tools: tools_short });
}

export function Construction({ view, onChoose }: { view: ConstructionView; onChoose: () => void }) {
  const { project } = view;
  const choose = (
    <Button
      label={view.buys ? t("colony-buy") : project ? t("colony-change") : t("colony-choose")}
      look={project || view.buys ? "plain" : "primary"}
      small
      shortcut="b"
      onPress={onChoose}
    />
  );
  return (
    <Panel title={t("colony-construction")} aside={choose}>
      {project ? (
        <Progress project={project} view={view} />
      ) : (
        <Empty>
          {view.buys ? t("colony-town-buys") : t("colony-nothing-built", { hammers: view.hammers })}
        </Empty>
      )}
      <Actions of={view.actions} />
      <ol ref={useGroup<HTMLOListElement>()} class={css.queue} aria-label={t("colony-queue")}>
        {view.queue.map(({ id, sooner, remove }, place) => (
          <li class="line" key={`${place} ${id}`}>
            <span class="muted">{t("colony-then")}</span>
            <Name id={id} icon />
            {sooner && (
              <ActionButton action={sooner} look="icon" small>
                ↑
              </ActionButton>
            )}
            <ActionButton action={remove} look="icon" small>
              ×
            </ActionButton>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Progress({ project, view }: { project: Project; view: ConstructionView }) {
  const isHeldUp = project.turns === null || project.tools_short || project.obstacle;
  return (
    <div class={css.progress}>
      <Icon id={project.id} size={2.6} />
      <div class="row spread">
        <h3>
          <Name id={project.id} />
        </h3>
        <span class={isHeldUp ? "bad" : "muted"}>{turnsText(project)}</span>
      </div>
      {project.obstacle && <small class={`line ${css.need} bad`}>{project.obstacle}</small>}
      <div class={`line ${css.need}`}>
        <Icon id="hammers" />
        <Meter
          label={t("colony-hammers")}
          value={view.hammers}
          max={project.hammers}
          gain={view.hammers_a_turn}
          colour="var(--brass-dark)"
        />
      </div>
      {project.tools > 0 && (
        <div class={`line ${css.need}`}>
          <Icon id="tools" />
          <Meter
            label={t("colony-tools")}
            value={view.tools}
            max={project.tools}
            colour="var(--ink-soft)"
          />
        </div>
      )}
    </div>
  );
}

export function Projects({ settlement, onClose }: { settlement: number; onClose: () => void }) {
  const choices = useView("projects", { settlement });
  const box = useGroup();
  if (!choices) return null;
  const groups = {
    [t("colony-units")]: choices.filter((choice) => !choice.build.refusal && choice.is_unit),
    [t("colony-buildings")]: choices.filter((choice) => !choice.build.refusal && !choice.is_unit),
    [t("colony-not-yet")]: choices.filter((choice) => choice.build.refusal),
  };
  const open = Object.values(groups)
    .flat()
    .filter((choice) => !choice.build.refusal);
  return (
    <Dialog title={t("colony-what-to-build")} icon="hammers" wide onClose={onClose}>
      <div ref={box} class="stack">
        {" "}
        {Object.entries(groups).map(
          ([heading, group]) =>
            group.length > 0 && (
              <section key={heading}>
                <h3>{heading}</h3>
                <div class={css.projects}>
                  {group.map((choice) => (
                    <Choice
                      key={choice.project.id}
                      choice={choice}
                      shortcut={keyAt(open.indexOf(choice))}
                      onChosen={onClose}
                    />
                  ))}
                </div>
              </section>
            ),
        )}
      </div>
    </Dialog>
  );
}

interface ChoiceProps {
  choice: ProjectChoice;
  shortcut?: string;
  onChosen: () => void;
}

function Choice({ choice, shortcut, onChosen }: ChoiceProps) {
  const { project, build, enqueue } = choice;
  return (
    <div class={`card line ${css.project}`}>
      <Icon id={project.id} size={2.3} />
      <div>
        <div class="row">
          <strong>{nameOf(project.id)}</strong>
          <Figure icon="hammers" of={project.hammers} />
          {project.tools > 0 && <Figure icon="tools" of={project.tools} />}
          {build.cost ? (
            <Figure icon="gold" of={build.cost} />
          ) : (
            project.turns !== null && <span class="muted">{turnsText(project)}</span>
          )}
        </div>
        <small>
          {project.about} <span class="bad">{build.refusal}</span>
        </small>
      </div>
      {!build.refusal && (
        <ActionButton action={build} small shortcut={shortcut} onDone={onChosen}>
          {enqueue ? t("colony-build") : t("colony-buy")}
          <KeyCap of={shortcut} />
        </ActionButton>
      )}
      {enqueue && (
        <ActionButton action={enqueue} look="quiet" small>
          {t("colony-enqueue")}
        </ActionButton>
      )}
    </div>
  );
}
