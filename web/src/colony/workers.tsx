import { useRef, useState } from "preact/hooks";
import { fetchView, notify, send, useView } from "../api";
import { report } from "../api/http";
import type { ColonistView, ColonyView, Opening, Worker } from "../api/schema";
import { BreakdownLines, Icon, nameOf, t, totalOf, useTip } from "../ui";
import { draggable, dropTarget } from "../ui/dragging";
import { hideTip } from "../ui/Tip";
import css from "./colony.module.css";
import { Person } from "./Person";

type Finder = (colonist: ColonistView) => Opening | undefined;

export type Staffing = ReturnType<typeof useStaffing>;

/** Which colonist is in hand, and the ways of setting one down: by click, or by dragging. */
export function useStaffing(view: ColonyView) {
  const [pickedId, pick] = useState<number | null>(null);
  const lastPicked = useRef(0);
  const everyone = [
    ...view.idle,
    ...view.plots.flatMap((plot) => plot.worker ?? []),
    ...view.premises.flatMap((premises) => premises.workers),
  ].map((worker) => worker.id);
  const colonist = everyone.find((id) => id === pickedId);
  if (colonist) lastPicked.current = colonist;
  const fetched = useView("colonist", colonist ? { settlement: view.id, colonist } : null);

  const employ = async (who: number, find: Finder, otherwise: string) => {
    const options = await fetchView("colonist", { settlement: view.id, colonist: who }).catch(
      report,
    );
    if (!options) return;
    const opening = find(options);
    if (!opening) notify(otherwise, "refusal");
    else if (!opening.current) await send(opening.take.command);
  };
  return {
    pickedId: colonist,
    picked: colonist ? fetched : undefined,
    pick,
    release: () => pick(null),
    /** Goes on from the last one picked, so that each can be given a job in turn. */
    pickNext() {
      const inOrder = everyone.toSorted((a, b) => a - b);
      pick(inOrder.find((id) => id > lastPicked.current) ?? inOrder[0] ?? null);
    },
    /** Props for a place of work. */
    workplace(find: Finder, otherwise: string) {
      return {
        ...dropTarget({ colonist: (who) => employ(Number(who), find, otherwise) }),
        take: () => (colonist ? employ(colonist, find, otherwise) : notify(t("colony-pick-first"))),
      };
    },
  };
}

export function WorkerToken({ worker, staffing }: { worker: Worker; staffing: Staffing }) {
  const { id, profession, job, makes, output } = worker;
  const title = t(job ? "colony-worker" : "colony-worker-idle", { who: nameOf(profession), job });
  const isPicked = staffing.pickedId === id;
  const tip = useTip(
    <>
      <strong>{title}</strong>
      {makes && <BreakdownLines of={output} />}
    </>,
  );
  return (
    <button
      type="button"
      class={css.worker}
      aria-label={
        makes
          ? t("colony-worker-makes", { worker: title, amount: totalOf(output), good: makes })
          : title
      }
      aria-pressed={isPicked}
      onClick={() => {
        // Or it would cover what the tiles offer.
        hideTip();
        staffing.pick(isPicked ? null : id);
      }}
      {...draggable("colonist", id, () => staffing.pick(id))}
      {...tip}
    >
      <Person profession={profession} />
      {makes && <Amount good={makes} amount={totalOf(output)} />}
    </button>
  );
}

export function Amount({ good, amount }: { good: string; amount: number }) {
  return (
    <span class={`line ${css.amount}`}>
      <Icon id={good} size={1.1} />
      {amount}
    </span>
  );
}
