import { signal } from "@preact/signals";
import { notify } from "../api";
import { report, upload } from "../api/http";
import type { Shelved } from "../api/schema";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { modsAdded } from "./lobby";

const clash = signal<{ name: string; replace: () => void } | null>(null);

/** Puts a file in the mods folder. It asks before it replaces any but the one with the digest `over`. */
export async function addMod(file: File, then: (mod: Shelved) => void, over = "") {
  const mod = await upload<Shelved>("/mods", file, { name: file.name, over });
  clash.value = null;
  if (mod.is_kept) {
    modsAdded.value += 1;
    notify(`${mod.name}.toml is in your mods folder.`);
    then(mod);
  } else {
    clash.value = { name: mod.name, replace: () => addMod(file, then, mod.digest).catch(report) };
  }
}

export function ReplaceOffer() {
  if (!clash.value) return null;
  const close = () => {
    clash.value = null;
  };
  return (
    <Dialog
      title="Replace the file?"
      icon="warning"
      closeLabel="Keep the old one"
      onClose={close}
      buttons={<Button label="Replace it" onPress={clash.value.replace} />}
    >
      <p>
        Your mods folder has a different {clash.value.name}.toml. Whatever was written into it by
        hand, such as stories, would be lost. To keep that, open it in the editor with Start anew.
      </p>
    </Dialog>
  );
}
