import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vitest/config";

const ICON_TABLE = fileURLToPath(new URL("src/ui/icons.json", import.meta.url));
const ICON_SET = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");

/** Serves `virtual:icons`: the outline of each icon in our table, and none of the other 4,000. */
function usedIcons(): Plugin {
  return {
    name: "used-icons",
    resolveId: (id) => (id === "virtual:icons" ? "\0icons" : null),
    load(id) {
      if (id !== "\0icons") return null;
      this.addWatchFile(ICON_TABLE);
      const table: Record<string, string> = JSON.parse(readFileSync(ICON_TABLE, "utf8"));
      const { icons } = JSON.parse(readFileSync(ICON_SET, "utf8"));
      const outlines: Record<string, string> = {};
      for (const name of Object.values(table)) {
        if (!icons[name]) this.error(`icons.json: game-icons has no icon called "${name}"`);
        const paths = [...icons[name].body.matchAll(/ d="([^"]+)"/g)];
        outlines[name] = paths.map((path) => `M0 0${path[1]}`).join("");
      }
      return `export default ${JSON.stringify(outlines)}`;
    },
  };
}

const SOURCE = fileURLToPath(new URL("src", import.meta.url));

/** Serves `virtual:languages`: for each `src/TAG.ftl`, that language's files from every folder. */
function catalogues(): Plugin {
  const read = (file: string) => readFileSync(join(SOURCE, file), "utf8").replace(/^\ufeff/, "");
  const files = () => readdirSync(SOURCE, { recursive: true, encoding: "utf8" });
  return {
    name: "catalogues",
    resolveId: (id) => (id.startsWith("virtual:languages") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith("\0virtual:languages")) return null;
      const tag = id.split("/")[1];
      if (tag) {
        const own = files().filter((file) => basename(file) === `${tag}.ftl`);
        for (const file of own) this.addWatchFile(join(SOURCE, file));
        return `export default ${JSON.stringify(own.map(read).join("\n"))}`;
      }
      const entries = files().flatMap((file) => {
        const each = file.match(/^(\w+)\.ftl$/)?.[1];
        const name =
          each && JSON.stringify(read(file).match(/^language-name = (.*)/m)?.[1] ?? each);
        return each
          ? `${each}: { name: ${name}, load: () => import("virtual:languages/${each}") }`
          : [];
      });
      return `export const LANGUAGES = { ${entries.join(", ")} }`;
    },
  };
}

export default defineConfig({
  plugins: [usedIcons(), catalogues()],
  // Readable, for the browser tests and the inspector. No two modules may share a file name.
  css: {
    modules: { generateScopedName: (name, file) => `${basename(file, ".module.css")}_${name}` },
  },
  test: { environment: "happy-dom" },
  server: { proxy: { "/api": "http://127.0.0.1:8642" } },
  build: {
    outDir: "../src/entrepot/server/static",
    emptyOutDir: true,
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
  },
});
