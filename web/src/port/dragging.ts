import { afterSitting, notify, send } from "../api";
import type { Action } from "../api/schema";

type Way = "buy" | "sell";

let carried: { way: Way; action: Action } | null = null;

afterSitting(() => {
  carried = null;
});

/** Makes an element the handle of a trade. Each trade also has a button. */
export function dragFrom(way: Way, action: Action | undefined) {
  if (!action) return {};
  return {
    draggable: true,
    onDragStart: (event: DragEvent) => {
      event.dataTransfer?.setData("text/plain", action.label);
      carried = { way, action };
    },
    onDragEnd: () => {
      carried = null;
    },
  };
}

/** Makes an element the place where trades of one way are dropped. */
export function dropFor(way: Way) {
  return {
    onDragOver: (event: DragEvent) => {
      if (carried?.way === way) event.preventDefault();
    },
    onDrop: (event: DragEvent) => {
      if (carried?.way !== way) return;
      event.preventDefault();
      const { refusal, command } = carried.action;
      if (refusal) notify(refusal, "refusal");
      else send(command);
    },
  };
}
