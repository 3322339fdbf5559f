import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import type { ColonyView } from "../api/schema";
import { isPhone, Key, type Tab, t } from "../ui";
import { Construction, Projects } from "./Construction";
import css from "./colony.module.css";
import { Fields } from "./Fields";
import { Harbour, type Quay, QuayDialogs, Stores, useQuay } from "./Harbour";
import { InHand, JobPicker } from "./JobPicker";
import { Governor, Growth } from "./Stewardship";
import { Workshops } from "./Workshops";
import { type Staffing, useStaffing } from "./workers";

interface PageProps {
  view: ColonyView;
  staffing: Staffing;
  quay: Quay;
  onChooseProject: () => void;
}

/**
 * The settlement's own business: one page, which a phone has to show as three.
 * What is in hand or open is kept here, so that it outlasts a change of the window's size.
 */
export function useTown(view: ColonyView) {
  const [isChoosing, setChoosing] = useState(false);
  const quay = useQuay(view);
  const props = {
    view,
    staffing: useStaffing(view),
    quay,
    onChooseProject: () => setChoosing(true),
  };
  const page = (id: string, title: string, icon: string, Page: ComponentType<PageProps>): Tab => ({
    id,
    title,
    icon,
    content: <Page key={view.id} {...props} />,
  });
  const tabs = [page("town", t("colony-work"), "settlement", isPhone.value ? WorkPage : Town)];
  if (isPhone.value) {
    if (!view.is_outpost) tabs.push(page("build", t("colony-tab-build"), "hammers", BuildPage));
    tabs.push(page("harbour", t("colony-harbour"), "port", HarbourPage));
  }
  const dialogs = (
    <>
      {isChoosing && <Projects settlement={view.id} onClose={() => setChoosing(false)} />}
      <QuayDialogs quay={quay} />
    </>
  );
  return { tabs, dialogs };
}

function Town({ view, staffing, quay, onChooseProject }: PageProps) {
  return (
    <div class={css.town}>
      <Key name="n" act={staffing.pickNext} />
      <div class="stack">
        <Fields view={view} staffing={staffing} />
        <Stewardship view={view} />
      </div>
      <Workshops view={view} staffing={staffing} />
      <div class={`stack ${css.business}`}>
        {!view.is_outpost && <Construction view={view.construction} onChoose={onChooseProject} />}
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

function WorkPage({ view, staffing }: PageProps) {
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

function BuildPage({ view, onChooseProject }: PageProps) {
  return (
    <div class="columns">
      <Construction view={view.construction} onChoose={onChooseProject} />
      <div class="stack">
        <Stewardship view={view} />
      </div>
    </div>
  );
}

function HarbourPage({ view, quay }: PageProps) {
  return (
    <div class={css.harbourPage}>
      <Harbour view={view} quay={quay} />
      <Stores stores={view.stores} quay={quay} />
    </div>
  );
}
