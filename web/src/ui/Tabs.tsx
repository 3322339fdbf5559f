import { type ComponentChildren, Fragment } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { isPhone } from "./device";
import { Icon } from "./Icon";
import { currentScreen, turnScreen } from "./navigation";
import css from "./Tabs.module.css";

export interface Tab {
  id: string;
  title: string;
  icon?: string;
  content: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The chosen tab is part of the address. Only it is mounted, so the others fetch no views. */
export function Tabs({ tabs, label, initial }: { tabs: Tab[]; label: string; initial?: string }) {
  const [first] = useState(initial);
  const chosen = currentScreen.value?.tab ?? first;
  const choose = (tab: string) => turnScreen({ tab });
  return <Leaves tabs={tabs} label={label} chosenId={chosen} choose={choose} look={css.pages} />;
}

interface PanesProps {
  label: string;
  panes: Tab[];
  /** The layout of the panes when they stand side by side. */
  class?: string;
  /** Whether they are tabs; by default, on a phone. */
  tabbed?: boolean;
  /** With `onChoose`, lets the screen turn to a pane itself. */
  chosen?: string;
  onChoose?: (id: string) => void;
}

/** Panels that stand side by side where there is room, and are tabs where there is not. */
export function Panes(props: PanesProps) {
  const { label, panes, tabbed = isPhone.value } = props;
  const [own, setOwn] = useState<string>();
  if (tabbed && panes.length > 1) {
    const [chosen, choose] = [props.chosen ?? own, props.onChoose ?? setOwn];
    return <Leaves tabs={panes} label={label} chosenId={chosen} choose={choose} look={css.panes} />;
  }
  return (
    <div class={props.class ?? "columns"}>
      {panes.map(({ id, content }) => (
        <Fragment key={id}>{content}</Fragment>
      ))}
    </div>
  );
}

interface LeavesProps {
  tabs: Tab[];
  label: string;
  chosenId?: string;
  choose: (id: string) => void;
  look?: string;
}

function Leaves({ tabs, label, chosenId, choose, look }: LeavesProps) {
  const prefix = useId();
  const chosen = tabs.find((tab) => tab.id === chosenId) ?? tabs[0];
  useEffect(() => {
    const tab = document.getElementById(prefix + chosen?.id);
    const strip = tab?.parentElement;
    if (tab && strip) strip.scrollLeft = tab.offsetLeft - (strip.clientWidth - tab.clientWidth) / 2;
  }, [chosen?.id]);
  if (!chosen) return null;
  const onKeyDown = (event: KeyboardEvent) => {
    const step = STEPS[event.key];
    const next = step && tabs.at((tabs.indexOf(chosen) + step) % tabs.length);
    if (!next) return;
    event.preventDefault();
    choose(next.id);
    document.getElementById(prefix + next.id)?.focus();
  };
  return (
    <div class={`${css.tabs} ${look}`}>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
            data-tab={tab.id}
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab.id)}
          >
            {tab.icon && <Icon id={tab.icon} />}
            {tab.title}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div key={chosen.id} role="tabpanel" aria-labelledby={prefix + chosen.id} tabIndex={0}>
        {chosen.content}
      </div>
    </div>
  );
}
