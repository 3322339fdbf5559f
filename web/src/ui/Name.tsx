import { nameOf, topics } from "./catalog";
import { Icon } from "./Icon";
import css from "./Name.module.css";
import { visitScreen } from "./navigation";

interface NameProps {
  id: string;
  icon?: boolean;
  /** Words only: for use inside a button, which cannot hold a link. */
  plain?: boolean;
  /** A ledger has hundreds of names, so by default Tab passes them by. */
  tabbable?: boolean;
}

/** An id in the ruleset's words, leading to its page in the encyclopedia. */
export function Name({ id, icon = false, plain = false, tabbable = false }: NameProps) {
  const words = (
    <>
      {icon && <Icon id={id} />}
      {nameOf(id)}
    </>
  );
  if (plain || !topics.value.has(id)) return <span class="with-icon">{words}</span>;
  const lookUp = (event: Event) => {
    event.stopPropagation();
    visitScreen("encyclopedia", { topic: id });
  };
  return (
    <button
      type="button"
      class={`${css.name} with-icon`}
      tabIndex={tabbable ? 0 : -1}
      onClick={lookUp}
    >
      {words}
    </button>
  );
}
