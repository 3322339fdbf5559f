import { useEffect, useRef, useState } from "preact/hooks";
import { openGame } from "../api";
import { upload } from "../api/http";
import { dismissAll } from "../api/notices";
import type { Status } from "../api/schema";
import { Button, type ButtonProps } from "../ui/Button";

/** Starts a game from a copy of one of our saves, or of a 1994 save or map. */
async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  dismissAll();
  await openGame(upload<Status>("/imports", file, { name: file.name }));
}

interface FileButtonProps extends Omit<ButtonProps, "onPress"> {
  accept?: string;
  onPick: (file: File | undefined) => void;
}

export function FileButton({ accept, onPick, ...button }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    onPick(currentTarget.files?.[0]);
    currentTarget.value = "";
  };
  return (
    <>
      <Button {...button} onPress={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={pick} />
    </>
  );
}

export function OpenFileButton({ label }: { label: string }) {
  return <FileButton label={label} shortcut="o" onPick={openFile} />;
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
