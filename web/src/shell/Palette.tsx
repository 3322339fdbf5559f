import { useEffect, useId, useState } from "preact/hooks";
import { notify, send, useLateView } from "../api";
import type { Action } from "../api/schema";
import { selected } from "../map/focus";
import { Dialog, Empty, Icon, onEnter, t } from "../ui";
import { Confirmation } from "../ui/ActionButton";
import { currentScreen } from "../ui/navigation";
import { buttons, type Find, pages, screens, settlements } from "./finds";
import { matching } from "./matching";
import css from "./Palette.module.css";

const MOST_SHOWN = 30;
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Finds an order, a screen, a settlement or a page of the encyclopedia by its name. */
export function Palette({ onClose }: { onClose: () => void }) {
  const list = useId();
  const [query, setQuery] = useState("");
  const [at, setAt] = useState(0);
  const [doubted, setDoubted] = useState<Find>();
  const shown = matching(useFinds(), query).slice(0, MOST_SHOWN);
  useEffect(() => {
    document.getElementById(list + at)?.scrollIntoView({ block: "nearest" });
  }, [at, query]);

  const take = (find?: Find) => {
    if (!find) return;
    if (find.action?.confirm && !find.isRefused && !doubted) return setDoubted(find);
    onClose();
    // The page beneath takes no focus until the dialog has gone.
    setTimeout(find.take);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    onEnter(() => take(shown[at]))(event);
    const step = STEPS[event.key];
    if (!step || shown.length === 0) return;
    event.preventDefault();
    setAt((at + step + shown.length) % shown.length);
  };
  if (doubted?.action)
    return <Confirmation action={doubted.action} onYes={() => take(doubted)} onNo={onClose} />;
  return (
    <Dialog title={t("shell-find")} icon="search" class={css.palette} forTyping onClose={onClose}>
      <input
        role="combobox"
        aria-label={t("shell-find-hint")}
        aria-expanded={shown.length > 0}
        aria-controls={list}
        aria-activedescendant={shown[at] && list + at}
        placeholder={t("shell-find-hint")}
        autocomplete="off"
        spellcheck={false}
        value={query}
        onInput={(event) => {
          setQuery(event.currentTarget.value);
          setAt(0);
        }}
        onKeyDown={onKeyDown}
      />
      {shown.length === 0 && <Empty>{t("shell-nothing-found")}</Empty>}
      <div id={list} role="listbox" aria-label={t("shell-find")} hidden={shown.length === 0}>
        {shown.map((find, index) => (
          <button
            key={index}
            id={list + index}
            type="button"
            role="option"
            class={`line ${find.isRefused ? "muted" : ""}`}
            tabIndex={-1}
            aria-selected={index === at}
            onClick={() => take(find)}
          >
            <Icon id={find.isRefused ? "cancel" : find.icon} />
            <span>{find.name}</span> <small class="muted">{find.place}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

function useFinds(): Find[] {
  const [atHand] = useState(() => [...buttons(), ...screens(), ...settlements()]);
  const unit = currentScreen.value ? null : selected.value;
  const view = useLateView("unit", unit === null ? null : { unit });
  const destinations = useLateView("destinations", unit === null ? null : { unit });
  const order =
    (place: string) =>
    (action: Action): Find => ({
      name: action.label,
      place,
      icon: "go_to",
      action,
      isRefused: Boolean(action.refusal),
      take: () => (action.refusal ? notify(action.refusal, "refusal") : send(action.command)),
    });
  return [
    ...atHand,
    ...(view?.rare_orders.map(order(view.card.name)) ?? []),
    ...(destinations?.map(order(t("shell-go-to"))) ?? []),
    ...pages(useLateView("encyclopedia") ?? []),
  ];
}
