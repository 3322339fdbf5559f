import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintSeaChart } from "./seaChart";
import css from "./start.module.css";

/** The engraved chart that stands behind every page outside a game. */
export function Frontispiece({ children }: { children: ComponentChildren }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintSeaChart(canvas.current);
  }, []);
  return (
    <main class={css.frontispiece}>
      <canvas ref={canvas} class="cover" width={2400} height={1350} />
      {children}
    </main>
  );
}
