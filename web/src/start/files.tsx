import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { openGame, session } from "../api";
import { report, ServerError, upload } from "../api/http";
import { dismissAll } from "../api/notices";
import type { Examination, Shelved, Status } from "../api/schema";
import { t } from "../texts";
import { Button, type ButtonProps } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { openScreen } from "../ui/navigation";
import { addMod } from "./mods";

const damaged = signal<{ file: File; problem: string; sound: string } | null>(null);

/** Keeps a mod, or starts a game from a copy of one of our saves, or of a 1994 save or map. */
async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  dismissAll();
  if (/\.toml$/i.test(file.name)) {
    const show = (mod: Shelved) =>
      session.peek() || openScreen(mod.is_scenario ? "scenarios" : "new");
    return addMod(file, show).catch(report);
  }
  const opening = upload<Status>("/imports", file, { name: file.name });
  await openGame(opening);
  await opening.catch((error) => offerRecovery(file, error)).catch(report);
}

async function offerRecovery(file: File, error: unknown): Promise<void> {
  if (!(error instanceof ServerError) || error.status !== 400) return;
  const { sound } = await upload<Examination>("/examinations", file, { name: file.name });
  if (!sound) return;
  dismissAll();
  damaged.value = { file, problem: error.message, sound };
}

function RecoveryOffer() {
  const close = () => {
    damaged.value = null;
  };
  useEffect(() => close, []);
  if (!damaged.value) return null;
  const { file, problem, sound } = damaged.value;
  const recover = () => {
    close();
    void openGame(upload<Status>("/recoveries", file, { name: file.name }));
  };
  return (
    <Dialog
      title={t("start-damaged")}
      icon="warning"
      onClose={close}
      buttons={<Button label={t("start-recover")} look="primary" onPress={recover} />}
    >
      <div class="stack">
        <p>{problem}</p>
        <p>{sound}</p>
      </div>
    </Dialog>
  );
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
  return (
    <>
      <FileButton label={label} shortcut="o" onPick={openFile} />
      <RecoveryOffer />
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
