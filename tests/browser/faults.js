// What a finger or an eye would find wrong with the page as it stands. Evaluated by inspection.py.
() => {
  const CONTROLS = "button, a[href], input, select, textarea, summary";
  const faults = [];
  const name = (element) => {
    const words = element.ariaLabel || element.textContent.trim().replace(/\s+/g, " ");
    return `${element.classList[0] ?? element.localName} "${words.slice(0, 40)}"`;
  };
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert], .unseen");
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const all = [document.documentElement, scope, ...scope.querySelectorAll("*")];

  // Only a strip of tabs or buttons, or a table, may slide sideways. Text may end in an ellipsis.
  const STRIPS = "[role=tablist], [data-group], [data-table] tr, [data-slides]";
  const FRAMES = "html, header, section, dialog, .Game_game";
  for (const box of all) {
    if (!box.clientWidth || box.scrollWidth <= box.clientWidth + 1 || !isShown(box)) continue;
    const slides = /auto|scroll/.test(getComputedStyle(box).overflowX);
    if (slides ? !box.matches(STRIPS) : box.matches(FRAMES))
      faults.push(`overflows by ${box.scrollWidth - box.clientWidth} px: ${name(box)}`);
  }

  // `scrollIntoView` would also move boxes that no player can.
  const scrolled = new Map();
  const bringIntoView = (control) => {
    for (let box = control.parentElement; box; box = box.parentElement) {
      const isPage = box === document.documentElement;
      const { overflowX, overflowY, position } = getComputedStyle(box);
      const [across, down] = [overflowX, overflowY].map((way) => isPage || /auto|scroll/.test(way));
      if (across || down) {
        if (!scrolled.has(box)) scrolled.set(box, [box.scrollLeft, box.scrollTop]);
        const frame = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : box.getBoundingClientRect();
        const at = control.getBoundingClientRect();
        // Right of the middle, since a table's first column may stay put.
        if (across) box.scrollLeft += at.x + at.width / 2 - (frame.x + 0.7 * frame.width);
        if (down) box.scrollTop += at.y + at.height / 2 - (frame.y + frame.height / 2);
      }
      if (position === "fixed") return;
    }
  };
  const obstacleTo = (control) => {
    const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
    if (Math.min(width, height) < 8) return "is too small to hit";
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!hit) return "lies off the screen";
    if (control.contains(hit) || hit.closest("label")?.control === control) return null;
    // A notice fades, or is dismissed.
    return hit.closest("[role=alert]") ? null : `lies under ${name(hit)}`;
  };
  for (const control of all.filter((each) => each.matches(CONTROLS) && isShown(each))) {
    if (!obstacleTo(control)) continue;
    bringIntoView(control);
    const obstacle = obstacleTo(control);
    if (obstacle) faults.push(`${name(control)} ${obstacle}`);
  }
  for (const [box, [left, top]] of scrolled) box.scrollTo(left, top);
  return faults;
};
