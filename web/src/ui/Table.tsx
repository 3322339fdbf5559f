import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useGroup } from "./Group";
import { Icon } from "./Icon";
import { formatNumber } from "./numbers";
import { Empty } from "./Screen";
import css from "./Table.module.css";

export interface Column<Row> {
  title: string;
  /** Shown over the title, where columns are narrow. */
  icon?: string;
  cell: (row: Row) => ComponentChildren;
  /** Makes the column sortable. */
  sortBy?: (row: Row) => number | string;
  numeric?: boolean;
}

/** A column of numbers that can be sorted. They are written plainly unless there is a `cell`. */
export function numeric<Row>(
  title: string,
  sortBy: (row: Row) => number,
  cell: Column<Row>["cell"] = sortBy,
): Column<Row> {
  return { title, sortBy, cell, numeric: true };
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => string | number;
  /** Attributes for a row's element, such as those that let it be dragged. */
  rowProps?: (row: Row) => object;
  empty?: string;
  /** What it does when it is wider than its box: each row becomes a card, or it scrolls. */
  narrow?: "cards" | "scroll";
}

function compare(a: number | string, b: number | string): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  return String(a).localeCompare(String(b));
}

function written(cell: ComponentChildren): ComponentChildren {
  return typeof cell === "number" ? formatNumber(cell) : cell;
}

/** Marks the box `data-narrow` for as long as its table, laid out in columns, is wider. */
function watchWidth(box: HTMLElement): () => void {
  let frame = 0;
  const fit = () => {
    // Or measuring would lose the place to which the page and the table are scrolled.
    const { scrollLeft, offsetHeight } = box;
    box.style.minHeight = `${offsetHeight}px`;
    box.removeAttribute("data-narrow");
    box.toggleAttribute("data-narrow", box.scrollWidth > box.clientWidth + 1);
    box.style.minHeight = "";
    box.scrollLeft = scrollLeft;
  };
  const sizes = new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(fit);
  });
  for (const each of [box, ...box.children]) sizes.observe(each);
  fit();
  return () => {
    cancelAnimationFrame(frame);
    sizes.disconnect();
  };
}

export function Table<Row>(props: TableProps<Row>) {
  const { label, columns, rows, rowKey, rowProps, empty, narrow = "cards" } = props;
  const box = useGroup();
  useLayoutEffect(() => (box.current ? watchWidth(box.current) : undefined), [rows.length === 0]);
  const [order, setOrder] = useState({ title: "", sign: 1 });
  if (rows.length === 0 && empty) return <Empty>{empty}</Empty>;
  const sortBy = columns.find((column) => column.title === order.title)?.sortBy;
  const sorted = sortBy
    ? rows.toSorted((a, b) => order.sign * compare(sortBy(a), sortBy(b)))
    : rows;

  const heading = ({ title, icon, numeric, sortBy }: Column<Row>) => {
    const isSorted = title === order.title;
    const firstSign = numeric ? -1 : 1;
    const sort = () => setOrder({ title, sign: isSorted ? -order.sign : firstSign });
    const direction = order.sign > 0 ? "ascending" : "descending";
    const face = icon ? (
      <span class={css.headedByIcon}>
        <Icon id={icon} size={1.6} />
        {title}
      </span>
    ) : (
      title
    );
    return (
      <th
        key={title}
        scope="col"
        data-numeric={numeric || undefined}
        aria-sort={isSorted ? direction : undefined}
      >
        {sortBy ? (
          <button type="button" onClick={sort}>
            {face}
          </button>
        ) : (
          face
        )}
      </th>
    );
  };

  return (
    <div ref={box} class={narrow === "cards" ? css.cards : css.scrolls} data-table>
      <table class={css.ledger} aria-label={label}>
        <thead>
          <tr>{columns.map(heading)}</tr>
        </thead>
        <tbody>
          {sorted.map((row) => (
            <tr key={rowKey(row)} {...rowProps?.(row)}>
              {columns.map((column) => (
                <td
                  key={column.title}
                  data-title={column.title}
                  data-numeric={column.numeric || undefined}
                >
                  {written(column.cell(row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
