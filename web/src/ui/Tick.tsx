import type { ComponentChildren } from "preact";

interface TickProps {
  on: boolean;
  onFlip: () => void;
  class?: string;
  children: ComponentChildren;
}

export function Tick({ on, onFlip, children, ...rest }: TickProps) {
  return (
    <label class={rest.class ?? "with-icon"}>
      <input type="checkbox" checked={on} onChange={onFlip} />
      {children}
    </label>
  );
}
