import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../texts";
import { Button } from "./Button";
import { isPhone } from "./device";
import { Icon } from "./Icon";
import { KeyLayer } from "./keys";
import { closeScreen } from "./navigation";
import css from "./Screen.module.css";

interface ScreenFrameProps {
  title: string;
  icon?: string;
  subtitle?: ComponentChildren;
  /** Figures or buttons for the right of the heading. */
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A full page of the ledger, laid over the map. Its body scrolls; Escape closes it. */
export function Screen(props: ScreenFrameProps) {
  const heading = useId();
  const page = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!page.current?.contains(document.activeElement)) page.current?.focus();
  }, []);
  return (
    <KeyLayer>
      <section
        ref={page}
        class={`${css.screen} sheet`}
        aria-labelledby={heading}
        tabIndex={-1}
        data-home
      >
        <header class="line">
          {props.icon && <Icon id={props.icon} size={2.1} />}
          <h1 id={heading}>{props.title}</h1>
          <div class={css.subtitle}>{props.subtitle}</div>
          <div class={`row ${css.aside}`}>{props.aside}</div>
          <Button label={t("ui-close")} shortcut="Escape" class={css.close} onPress={closeScreen}>
            {isPhone.value ? <span aria-hidden="true">×</span> : undefined}
          </Button>
        </header>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
        <div class={`${css.screenBody} ${props.class ?? ""}`} tabIndex={0}>
          {props.children}
        </div>
      </section>
    </KeyLayer>
  );
}

interface PanelProps {
  title: string;
  aside?: ComponentChildren;
  class?: string;
  children?: ComponentChildren;
}

/** A ruled box with a heading, within a screen. */
export function Panel({ title, aside, children, ...rest }: PanelProps) {
  return (
    <section class={`${css.panel} ${rest.class ?? ""}`}>
      <header class="row spread">
        <h2>{title}</h2>
        {aside && <div class="row">{aside}</div>}
      </header>
      {children}
    </section>
  );
}

/** What stands where a list has nothing in it yet. */
export function Empty({ children }: { children: ComponentChildren }) {
  return <p class={css.empty}>{children}</p>;
}

interface VerdictProps {
  title: string;
  picture: ComponentChildren;
  children?: ComponentChildren;
}

/** How a game or a war came out, across the head of a screen. */
export function Verdict({ title, picture, children }: VerdictProps) {
  return (
    <div class={css.verdict}>
      <h2 class="with-icon">
        {picture} {title}
      </h2>
      <p>{children}</p>
    </div>
  );
}
