// Starts `priorwork serve` on an empty folder, and talks to it as a browser would.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/priorwork.js", import.meta.url));
const ACCOUNT = { name: "Lead", email: "lead@example.org", password: "a password for this run" };
export const POLL_MS = 25;

const folder = await mkdtemp(join(tmpdir(), "priorwork-bench-"));
const server = spawn(process.execPath, [COMMAND, "serve"], {
  env: { ...process.env, PORT: "0", PRIORWORK_DATA: folder, DATABASE_URL: "", SMTP_URL: "", SMTP_FROM: "" },
  stdio: ["ignore", "pipe", "inherit"],
});
let printed = "";
server.stdout.on("data", (text) => (printed += text));
while (!printed.includes("Ctrl-C") && server.exitCode === null) await sleep(POLL_MS);
const [, origin = "", token] = /(http\S+)\/setup\/(\S+)/.exec(printed) ?? [];

const cookies: string[] = [];
export async function request(
  path: string,
  init: Omit<RequestInit, "headers"> & { headers?: Record<string, string> } = {},
) {
  const response = await fetch(origin + path, {
    ...init,
    headers: { ...init.headers, cookie: cookies.join("; ") },
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  cookies.push(...response.headers.getSetCookie().map((cookie) => cookie.replace(/;.*/, "")));
  return response;
}
export const answer = async (response: Promise<Response>) => JSON.parse(await (await response).text());
export const query = async (name: string, json: object) =>
  (await answer(request(`/api/trpc/${name}?input=${encodeURIComponent(JSON.stringify({ json }))}`))).result
    .data.json;
export const mutate = async (name: string, json: object) => {
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ json }),
  };
  return (await answer(request(`/api/trpc/${name}`, init))).result.data.json;
};

export const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;

/** A project with a binary target at day 30. */
export async function addTarget() {
  const { id: projectId } = await mutate("projects.create", {
    name: "Synthetic trial",
    masking: "openLabel",
  });
  const texts = { name: "Death", population: "Adults", outcome: "Death", cutoff: "Day 30" };
  const measured = { endpoint: "binary", contrast: "difference", better: "lower" };
  const { id: targetId } = await mutate("targets.create", { projectId, ...texts, ...measured });
  return { projectId, targetId };
}

/** Signs in, does the work, and stops the server. */
export async function signedIn(work: () => Promise<void>): Promise<void> {
  try {
    await mutate("setup.complete", { token, ...ACCOUNT });
    const { csrfToken } = await answer(request("/api/auth/csrf"));
    await request("/api/auth/callback/credentials", {
      method: "POST",
      body: new URLSearchParams({ csrfToken, json: "true", ...ACCOUNT }),
    });
    await work();
  } finally {
    server.kill();
    await once(server, "exit");
    await rm(folder, { recursive: true });
  }
}
