// Talks to a web server as a browser would.
export type Account = { name: string; email: string; password: string };

export const accountFor = (name: string): Account => ({
  name,
  email: `${name.toLowerCase().replaceAll(" ", "-")}@example.org`,
  password: "a password for this run",
});

/** The server answered, with an error. A lost connection throws something else. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** As superjson writes it. */
const NO_INPUT = { values: ["undefined"], v: 1 };

type Init = Omit<RequestInit, "headers"> & { headers?: Record<string, string> };

export class User {
  /** Change it to go to another server of the same database. */
  origin: string;
  #cookies = new Map<string, string>();

  constructor(origin: string) {
    this.origin = origin;
  }

  async request(path: string, init: Init = {}): Promise<Response> {
    const headers = { ...init.headers, origin: this.origin, cookie: [...this.#cookies.values()].join("; ") };
    const response = await fetch(this.origin + path, { ...init, headers });
    if (!response.ok) throw new Refused(response.status, `${path.split("?")[0]}: ${await response.text()}`);
    for (const line of response.headers.getSetCookie())
      this.#cookies.set(line.replace(/=.*/, ""), line.replace(/;.*/, ""));
    return response;
  }

  async json(path: string, init?: Init) {
    return JSON.parse(await (await this.request(path, init)).text());
  }

  async query(name: string, json?: object) {
    const input = json ? `?input=${encodeURIComponent(JSON.stringify({ json }))}` : "";
    return (await this.json(`/api/trpc/${name}${input}`)).result.data.json;
  }

  async mutate(name: string, json?: object) {
    const [headers, body] = [
      { "content-type": "application/json" },
      JSON.stringify({ json, meta: json ? undefined : NO_INPUT }),
    ];
    return (await this.json(`/api/trpc/${name}`, { method: "POST", headers, body })).result.data.json;
  }

  /** `owner` is such as `{ sourceId }`. */
  upload(projectId: string, owner: Record<string, string>, name: string, body: RequestInit["body"]) {
    const headers = { "content-type": "application/octet-stream", "x-file-name": encodeURIComponent(name) };
    const path = `/api/projects/${projectId}/files?${new URLSearchParams(owner).toString()}`;
    return this.json(path, { method: "POST", headers, body });
  }

  async signIn(account: Account): Promise<this> {
    const { csrfToken } = await this.json("/api/auth/csrf");
    const body = new URLSearchParams({ csrfToken, json: "true", ...account });
    await this.request("/api/auth/callback/credentials", { method: "POST", body });
    return this;
  }

  /** Creates the first account, an administrator's, and signs in. */
  async setUp(token: string, account: Account): Promise<this> {
    await this.mutate("setup.complete", { token, ...account });
    return this.signIn(account);
  }
}
