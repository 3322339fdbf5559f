import { nameOf, names } from "./catalog";
import { Icon } from "./Icon";
import { visitScreen } from "./navigation";

interface NameProps {
  id: string;
  icon?: boolean;
  /** Words only: for use inside a button, which cannot hold a link. */
  plain?: boolean;
}

/** An id in the ruleset's words, leading to its page in the encyclopedia. */
export function Name({ id, icon = false, plain = false }: NameProps) {
  const words = (
    <>
      {icon && <Icon id={id} />}
      {nameOf(id)}
    </>
  );
  if (plain || !(id in names.value)) return <span class="with-icon">{words}</span>;
  const lookUp = (event: Event) => {
    event.stopPropagation();
    visitScreen("encyclopedia", { topic: id });
  };
  // Out of the tab order: a ledger has hundreds of names, and the encyclopedia has a search.
  return (
    <button type="button" class="name with-icon" tabIndex={-1} onClick={lookUp}>
      {words}
    </button>
  );
}
