/** Props that let an element be dragged, carrying a value of some kind. */
export function draggable(kind: string, value: string | number, onStart?: () => void) {
  return {
    draggable: true,
    onDragStart: (event: DragEvent) => {
      event.dataTransfer?.setData(`entrepot/${kind}`, String(value));
      // Redrawing the page in the same instant would make the browser give up the drag.
      if (onStart) setTimeout(onStart);
    },
  };
}

/** Props that let an element take what is dragged, with a handler for each kind that it takes. */
export function dropTarget(handlers: Record<string, (value: string) => void>) {
  const kindOf = (event: DragEvent) =>
    Object.keys(handlers).find((kind) => event.dataTransfer?.types.includes(`entrepot/${kind}`));
  return {
    onDragOver: (event: DragEvent) => {
      if (kindOf(event)) event.preventDefault();
    },
    onDrop: (event: DragEvent) => {
      const kind = kindOf(event);
      if (!kind) return;
      event.preventDefault();
      handlers[kind]?.(event.dataTransfer?.getData(`entrepot/${kind}`) ?? "");
    },
  };
}
