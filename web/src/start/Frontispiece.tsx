import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LanguagePicker } from "../ui";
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

interface TitlePlateProps {
  title?: string;
  motto: string;
  class?: string;
  children: ComponentChildren;
}

/** The cartouche on the chart. On a phone held sideways its title stands beside the rest. */
export function TitlePlate({ title, motto, children, ...rest }: TitlePlateProps) {
  return (
    <div class={`${css.titlePlate} sheet ${rest.class ?? ""}`}>
      <header>
        <h1>{title}</h1>
        <p class={css.motto}>{motto}</p>
      </header>
      <div class="stack">{children}</div>
      <footer>
        <LanguagePicker />
      </footer>
    </div>
  );
}
