import { signal } from "@preact/signals";
import { notify } from "../api";
import { report, upload } from "../api/http";
import type { Shelved } from "../api/schema";
import { t } from "../texts";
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
    notify(t("start-mod-kept", { name: mod.name }));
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
      title={t("start-replace-title")}
      icon="warning"
      closeLabel={t("start-keep-old")}
      onClose={close}
      buttons={<Button label={t("start-replace")} onPress={clash.value.replace} />}
    >
      <p>{t("start-replace-warning", { name: clash.value.name })}</p>
    </Dialog>
  );
}
