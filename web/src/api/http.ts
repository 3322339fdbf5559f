import { signal } from "@preact/signals";
import { language, t } from "../texts";
import { dismiss, notify } from "./notices";

const RETRY_EVERY_MS = 1500;
const LOST = t("api-server-lost");
/** What a proxy answers for a server that is down. */
const GATEWAY_FAILURES = [502, 503, 504];

/** Counts the times a lost server has come back, so that whatever is shown is fetched anew. */
export const reconnections = signal(0);
/** The server knows no key of this browser's. */
export const isLockedOut = signal(false);
let waitingForServer = false;

export class ServerError extends Error {
  constructor(
    message: string,
    /** The HTTP status, or 0 when the server could not be reached. */
    readonly status: number,
  ) {
    super(message);
  }
}

type Query = Record<string, string | number | string[] | undefined>;

export function address(path: string, query: Query = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? []].flat()) search.append(name, String(each));
  }
  return `/api/v1${path}${search.size ? `?${search}` : ""}`;
}

export function gamePath(game: string, rest = ""): string {
  return `/games/${encodeURIComponent(game)}${rest}`;
}

export function get<Reply>(path: string, query?: Query): Promise<Reply> {
  return request(address(path, query), { method: "GET" });
}

export function post<Reply>(path: string, body: object): Promise<Reply> {
  const headers = { "Content-Type": "application/json" };
  return request(address(path), { method: "POST", headers, body: JSON.stringify(body) });
}

export function upload<Reply>(path: string, file: Blob, query?: Query): Promise<Reply> {
  const headers = { "Content-Type": "application/octet-stream" };
  return request(address(path, query), { method: "POST", headers, body: file });
}

export function showKey<Reply>(path: string, key: string): Promise<Reply> {
  return request(address(path), { method: "POST", headers: { Authorization: `Bearer ${key}` } });
}

export function remove(path: string): Promise<void> {
  return request(address(path), { method: "DELETE" });
}

/** Tells the player why a request failed. A lost connection or key has told them already. */
export function report(error: unknown): void {
  if (!(error instanceof ServerError)) throw error;
  if (error.status !== 0 && error.status !== 401)
    notify(error.message, error.status === 429 ? "refusal" : "trouble");
}

async function request<Reply>(url: string, init: RequestInit): Promise<Reply> {
  let response: Response;
  let text: string;
  try {
    response = await fetch(url, {
      ...init,
      headers: { ...init.headers, "Accept-Language": language },
    });
    text = await response.text();
    if (GATEWAY_FAILURES.includes(response.status)) throw new Error(response.statusText);
  } catch {
    void waitForServer();
    throw new ServerError(LOST, 0);
  }
  const isJson = response.headers.get("Content-Type")?.includes("json");
  const reply = text && isJson ? JSON.parse(text) : undefined;
  if (response.status === 401) isLockedOut.value = true;
  if (!response.ok) throw new ServerError(reply?.detail ?? response.statusText, response.status);
  return reply;
}

async function waitForServer(): Promise<void> {
  if (waitingForServer) return;
  waitingForServer = true;
  const notice = notify(LOST, "trouble", true);
  do {
    await new Promise((resume) => setTimeout(resume, RETRY_EVERY_MS));
  } while (!(await fetch("/", { method: "HEAD", cache: "no-store" }).catch(() => null))?.ok);
  waitingForServer = false;
  dismiss(notice);
  reconnections.value += 1;
}
