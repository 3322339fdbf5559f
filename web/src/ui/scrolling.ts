import { useEffect, useRef } from "preact/hooks";

/** A `ref` for a box that is a Tab stop only while it overflows, so that keys can scroll it. */
export function useScrollStop() {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const sizes = new ResizeObserver(() => {
      if (box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    });
    for (const each of [box, ...box.children]) sizes.observe(each);
    return () => sizes.disconnect();
  }, []);
  return ref;
}
