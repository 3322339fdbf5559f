import type { Action } from "../api/schema";
import { ActionButton } from "./ActionButton";

/** A row of small buttons, or nothing if there are none. */
export function Actions({ of }: { of: Action[] }) {
  if (of.length === 0) return null;
  return (
    <span class="row">
      {of.map((action) => (
        <ActionButton key={JSON.stringify(action.command)} action={action} small />
      ))}
    </span>
  );
}
