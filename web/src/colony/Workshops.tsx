import type { ColonistView, ColonyView, Premises } from "../api/schema";
import { Empty, Icon, Jump, Name, Panel, t, totalOf, useGroup, useTip } from "../ui";
import css from "./colony.module.css";
import { Facade } from "./Facade";
import { Amount, type Staffing, WorkerToken } from "./workers";

export function Workshops({ view, staffing }: { view: ColonyView; staffing: Staffing }) {
  const workplaces = view.premises.filter((premises) => premises.job);
  const others = view.premises.filter((premises) => !premises.job);
  return (
    <Panel
      title={t("colony-buildings")}
      class={css.workshops}
      aside={
        <>
          {!(view.is_outpost || view.construction.buys) && (
            <span class="muted">{t("colony-how-to-staff")}</span>
          )}
          <Jump shortcut="c" />
        </>
      }
    >
      {view.idle.length > 0 && (
        <div class={`card row ${css.idle}`}>
          <strong class="bad">{t("colony-idle")}</strong>
          {view.idle.map((worker) => (
            <WorkerToken key={worker.id} worker={worker} staffing={staffing} />
          ))}
        </div>
      )}
      {view.premises.length === 0 && <Empty>{t("colony-outpost-unbuilt")}</Empty>}
      <div ref={useGroup()} class={css.workshopGrid}>
        {workplaces.map((premises) => (
          <Workshop key={premises.building} premises={premises} staffing={staffing} />
        ))}
      </div>
      <div class={`row ${css.amenities}`}>
        {others.map((premises) => (
          <Amenity key={premises.building} premises={premises} />
        ))}
      </div>
    </Panel>
  );
}

function Workshop({ premises, staffing }: { premises: Premises; staffing: Staffing }) {
  const { building, job, uses, makes, workers, places, forgone, level } = premises;
  const find = (colonist: ColonistView) => colonist.jobs.find((opening) => opening.job === job);
  const { take, ...dropping } = staffing.workplace(find, t("colony-no-such-work"));
  const offer = staffing.picked && find(staffing.picked);
  const vacancies = Array.from(
    { length: Math.max(0, places - workers.length) },
    (_, index) => index,
  );
  return (
    <div class={`${css.workshop} ${workers.length ? css.staffed : ""}`} {...dropping}>
      <Facade building={building} level={level} isBusy={workers.length > 0} />
      <h3>
        <Name id={building} />
        {forgone > 0 && <small class="bad"> {t("colony-lacks", { good: uses })}</small>}
      </h3>
      <div class={`line ${css.workbenches}`}>
        {workers.map((worker) => (
          <WorkerToken key={worker.id} worker={worker} staffing={staffing} />
        ))}
        {vacancies.map((index) => (
          <button
            key={index}
            type="button"
            class={css.vacancy}
            tabIndex={index === 0 ? undefined : -1}
            onClick={take}
          >
            <span class="unseen">{t("colony-work-in", { building })} </span>
            {index === 0 && makes && offer && !offer.current && (
              <Amount good={makes} amount={totalOf(offer.output)} />
            )}
          </button>
        ))}
      </div>
      <div class={css.recipe}>
        {uses && <Icon id={uses} labelled />}
        {uses && <span aria-hidden="true">▾</span>}
        {makes && <Icon id={makes} labelled />}
      </div>
    </div>
  );
}

function Amenity({ premises }: { premises: Premises }) {
  return (
    <span class={`card ${css.amenity}`} {...useTip(premises.about)}>
      <Name id={premises.building} icon />
    </span>
  );
}
