import type { ColonyView } from "../api/schema";
import { isPhone, Key, type Tab, t } from "../ui";
import { Construction } from "./Construction";
import css from "./colony.module.css";
import { Fields } from "./Fields";
import { Harbour, Stores, useQuay } from "./Harbour";
import { InHand, JobPicker } from "./JobPicker";
import { Governor, Growth } from "./Stewardship";
import { Workshops } from "./Workshops";
import { useStaffing } from "./workers";

/** The settlement's own business: one page, which a phone has to show as three. */
export function townTabs(view: ColonyView): Tab[] {
  const work = { id: "town", title: t("colony-work"), icon: "settlement" };
  if (!isPhone.value) return [{ ...work, content: <Town key={view.id} view={view} /> }];
  const build = {
    id: "build",
    title: t("colony-tab-build"),
    icon: "hammers",
    content: <BuildPage key={view.id} view={view} />,
  };
  const harbour = {
    id: "harbour",
    title: t("colony-harbour"),
    icon: "port",
    content: <HarbourPage key={view.id} view={view} />,
  };
  return [
    { ...work, content: <WorkPage key={view.id} view={view} /> },
    ...(view.is_outpost ? [] : [build]),
    harbour,
  ];
}

function Town({ view }: { view: ColonyView }) {
  const staffing = useStaffing(view);
  const quay = useQuay(view);
  return (
    <div class={css.town}>
      <Key name="n" act={staffing.pickNext} />
      <div class="stack">
        <Fields view={view} staffing={staffing} />
        <Stewardship view={view} />
      </div>
      <Workshops view={view} staffing={staffing} />
      <div class={`stack ${css.business}`}>
        {!view.is_outpost && <Construction settlement={view.id} view={view.construction} />}
        {staffing.picked ? (
          <JobPicker picked={staffing.picked} onDone={staffing.release} />
        ) : (
          <Harbour view={view} quay={quay} />
        )}
      </div>
      <Stores stores={view.stores} quay={quay} />
    </div>
  );
}

function Stewardship({ view }: { view: ColonyView }) {
  if (view.is_outpost) return null;
  return (
    <>
      <Growth growth={view.growth} />
      {!view.construction.buys && <Governor view={view} />}
    </>
  );
}

function WorkPage({ view }: { view: ColonyView }) {
  const staffing = useStaffing(view);
  return (
    <div class={css.workPage}>
      <Key name="n" act={staffing.pickNext} />
      <div class={css.workplaces}>
        <Fields view={view} staffing={staffing} />
        <Workshops view={view} staffing={staffing} />
      </div>
      {staffing.picked && <InHand picked={staffing.picked} onDone={staffing.release} />}
    </div>
  );
}

function BuildPage({ view }: { view: ColonyView }) {
  return (
    <div class="columns">
      <Construction settlement={view.id} view={view.construction} />
      <div class="stack">
        <Stewardship view={view} />
      </div>
    </div>
  );
}

function HarbourPage({ view }: { view: ColonyView }) {
  const quay = useQuay(view);
  return (
    <div class={css.harbourPage}>
      <Harbour view={view} quay={quay} />
      <Stores stores={view.stores} quay={quay} />
    </div>
  );
}
