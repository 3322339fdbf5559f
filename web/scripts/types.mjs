// Writes src/api/schema.d.ts: a TypeScript type for every view, command and message of the server.

import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import openapiTS, { astToString } from "openapi-typescript";

const ownPython = fileURLToPath(new URL("../../.venv/bin/python", import.meta.url));
const python = existsSync(ownPython) ? ownPython : "python3";
const schema = JSON.parse(
  execFileSync(python, ["-m", "entrepot.server.schema"], { maxBuffer: 2 ** 26 }),
);

const types = astToString(
  await openapiTS(schema, { defaultNonNullable: false, emptyObjectsUnknown: true }),
);
const names = Object.keys(schema.components.schemas).filter((name) => /^\w+$/.test(name));
const aliases = names.map((name) => `export type ${name} = components["schemas"]["${name}"];\n`);
writeFileSync(new URL("../src/api/schema.d.ts", import.meta.url), types + aliases.join(""));
