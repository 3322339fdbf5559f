import { notify, send, session } from "../api";
import type { Action } from "../api/schema";
import { draggable, dropTarget } from "../ui/dragging";

/** Makes an element the handle of a trade. Each trade also has a button. */
export function dragFrom(way: "buy" | "sell", action: Action | undefined) {
  return action ? draggable(`${way}-${session.peek()?.sitting}`, JSON.stringify(action)) : {};
}

/** Makes an element the place where trades of one way, begun in this sitting, are dropped. */
export function dropFor(way: "buy" | "sell") {
  const trade = (carried: string) => {
    const { refusal, command }: Action = JSON.parse(carried);
    if (refusal) notify(refusal, "refusal");
    else send(command);
  };
  return dropTarget({ [`${way}-${session.peek()?.sitting}`]: trade });
}
