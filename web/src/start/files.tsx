import { useEffect, useRef, useState } from "preact/hooks";
import { openGame } from "../api";
import { report, upload } from "../api/http";
import type { Status } from "../api/schema";
import { Button } from "../ui";

/** Starts a game from a copy of one of our saves, or of a 1994 save or map. */
async function openFile(file: File | undefined): Promise<void> {
  if (file) await upload<Status>("/imports", file, { name: file.name }).then(openGame, report);
}

export function OpenFileButton({ label }: { label: string }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    void openFile(currentTarget.files?.[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button label={label} shortcut="o" onPress={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}

/** Opens a file dropped anywhere on the page, and says whether one hovers over it now. */
export function useFileDrop(): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      event.preventDefault();
      setHovering(event.type === "dragover");
      if (event.type === "drop") void openFile(event.dataTransfer?.files[0]);
    };
    for (const kind of ["dragover", "dragleave", "drop"] as const) {
      window.addEventListener(kind, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return hovering;
}
