import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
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
  const prefix = useId();
  const [first] = useState(initial);
  const chosenId = currentScreen.value?.tab ?? first;
  const choose = (tab: string) => turnScreen({ tab });
  const chosen = tabs.find((tab) => tab.id === chosenId) ?? tabs[0];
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
    <div class={css.tabs}>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map((tab) => (
          <button
            key={tab.id}
            id={prefix + tab.id}
            type="button"
            role="tab"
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
