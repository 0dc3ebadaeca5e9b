// A browser tab, without the browser: it makes the requests that the pages' scripts make, when they make them.
import { createHash } from "node:crypto";
import { mayNotify, type News, showsOnPages } from "@priorwork/domain/audit";
import type { User } from "../deployment/user";
import { addressOf, demandWhole, type Names, PROJECT, shortName, TARGET } from "./screens";

export type Kind = "read" | "write";
/** Times a request to its last byte. It records a failure, and then gives nothing. */
export type Meter = <Answer>(
  kind: Kind,
  name: string,
  send: () => Promise<Answer>,
) => Promise<Answer | undefined>;

export const EDITOR = `${TARGET}/analysis`;

/** The layouts that the tab holds, as Next's router tells them to the server, which then leaves them out. */
function treeOf([folder = "__PAGE__", ...rest]: string[], names: Names): unknown {
  const [, name] = /^\[(\w+)\]$/.exec(folder) ?? [];
  const segment = name ? [name, String(names[name]), "d", null] : folder;
  return [segment, folder === "__PAGE__" ? {} : { children: treeOf(rest, names) }];
}

export class Tab {
  page = "/";
  #stream = new AbortController();
  #refreshing?: Promise<void>;
  #isBehind = false;

  constructor(
    readonly user: User,
    readonly at: { projectId: string; targetId: string },
    readonly names: Names,
    readonly meter: Meter,
  ) {}

  query = (name: string, input?: object) => this.meter("read", name, () => this.user.query(name, input));
  mutate = (name: string, input?: object) => this.meter("write", name, () => this.user.mutate(name, input));

  #fetch(how: string, page: string, query = "", headers = {}) {
    return this.meter("read", `${how} ${shortName(page)}`, async () => {
      const response = await this.user.request(addressOf(page, this.names) + query, { headers });
      demandWhole(page, await response.text());
      if (response.redirected) throw new Error(`${shortName(page)} led elsewhere.`);
    });
  }

  /** As after typing its address: the whole page as HTML. */
  async load(page: string): Promise<void> {
    await this.#fetch("load", page);
    await this.#arrive(page);
  }

  /** As after following a link. */
  async go(page: string): Promise<void> {
    const from = this.page;
    const tree = encodeURIComponent(JSON.stringify(treeOf(from.replace(/\/$/, "").split("/"), this.names)));
    const check = createHash("sha256").update(`0,0,${tree},0`).digest().toString("base64url", 0, 12);
    if (page === from) return this.refresh();
    await this.#fetch("go to", page, `?_rsc=${check}`, { rsc: "1", "next-router-state-tree": tree });
    await this.#arrive(page, from);
  }

  /** The page with all its layouts, one time at once. */
  refresh(): Promise<void> {
    this.#isBehind = true;
    const catchUp = async () => {
      while (this.#isBehind) {
        this.#isBehind = false;
        await this.#fetch("refresh", this.page, "?_rsc", { rsc: "1" });
      }
    };
    return (this.#refreshing ??= catchUp().finally(() => (this.#refreshing = undefined)));
  }

  async #arrive(page: string, from?: string): Promise<void> {
    this.page = page;
    const enters = (layout: string) => page.startsWith(layout) && !from?.startsWith(layout);
    const hasNewFrame = from === undefined || from.startsWith(PROJECT) !== page.startsWith(PROJECT);
    await Promise.all([
      hasNewFrame && this.#follow(),
      hasNewFrame && this.query("notifications.list"),
      hasNewFrame && this.query("account.times"),
      enters(TARGET) && this.query("threads.counts", this.at),
      [EDITOR, `${TARGET}/design`].includes(page) && this.query("analysis.draft", this.at),
      page === `${TARGET}/review/[number]` &&
        this.mutate("review.markSeen", { ...this.at, number: this.names.number }),
      page === `${PROJECT}/audit` && this.query("audit.verify", { ...this.at, latest: true }),
    ]);
  }

  async #follow(): Promise<void> {
    this.close();
    const { signal } = (this.#stream = new AbortController());
    const path = `/api/live${this.page.startsWith(PROJECT) ? `?projectId=${this.at.projectId}` : ""}`;
    const stream = await this.meter("read", "open the live stream", () =>
      this.user.request(path, { signal }),
    );
    const listen = async () => {
      for await (const text of stream?.body?.pipeThrough(new TextDecoderStream()) ?? []) {
        for (const [, data = ""] of text.matchAll(/^data: (.*)$/gm)) this.#hear(JSON.parse(data));
      }
      throw new Error("A live stream ended.");
    };
    listen().catch(
      (error: unknown) => signal.aborted || this.meter("read", "live", () => Promise.reject(error)),
    );
  }

  #hear({ types, elsewhere }: News): void {
    const { page } = this;
    const isInTarget = page.startsWith(TARGET);
    const hasDraft = [EDITOR, `${TARGET}/design`].includes(page);
    if (elsewhere || types.some(mayNotify)) void this.query("notifications.list");
    if (isInTarget && types.some((type) => type.startsWith("thread.")))
      void this.query("threads.counts", this.at);
    if (hasDraft && types.includes("draft.edited")) void this.query("analysis.draft", this.at);
    const unshown = types.filter((type) => !(isInTarget && type.startsWith("comment.")));
    const isTrailBehind = page === `${PROJECT}/audit` && types.length > 0;
    if (page === "/" || isTrailBehind || unshown.some(showsOnPages)) void this.refresh();
  }

  close(): void {
    this.#stream.abort();
  }
}
