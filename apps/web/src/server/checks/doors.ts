// Every way into the server: the router's own procedures, and the routes, pages and layouts in the app's folder.
import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openBundle } from "@priorwork/report/bundle";
import type { Caller } from "@priorwork/services";
import { type AnyTRPCProcedure, callTRPCProcedure, TRPCError } from "@trpc/server";
import { NextRequest } from "next/server";
import { isValidElement } from "react";
import { appRouter } from "../router";
import { problemsOf } from "../trpc";
import type { Rule } from "./area";
import { ORIGIN, requestHeadersOf } from "./next-server";
import { AREAS } from "./rules";
import { ruleForPage } from "./rules/pages";
import type { Scene } from "./scene";

type Input = Record<string, unknown> | undefined;

/** `ending` is "OK", or the code of a refusal. `body` is all else that comes back. */
export type Answer = { ending: string; body: unknown };

export type Door = {
  kind: "procedure" | "route" | "page" | "layout";
  name: string;
  writes: boolean;
  rule: Rule<Scene> | undefined;
  knock: (caller: Caller, input: Input) => Promise<Answer>;
};

export const RULES: Record<string, Rule<Scene>> = Object.assign(
  {},
  ...AREAS.flatMap(({ procedures, routes }) => [procedures, routes]),
);

const procedures = Object.entries<unknown>(appRouter._def.procedures).map(([path, procedure]): Door => {
  const { type } = (procedure as AnyTRPCProcedure)._def;
  const call = { router: appRouter, path, type, signal: undefined, batchIndex: 0 };
  return {
    kind: "procedure",
    name: path,
    writes: type === "mutation",
    rule: RULES[path],
    knock: (ctx, input) =>
      callTRPCProcedure({ ...call, ctx, getRawInput: async () => input }).then(
        (body: unknown) => ({ ending: "OK", body }),
        (error: TRPCError) => ({ ending: error.code, body: [error.message, problemsOf(error)] }),
      ),
  };
});

const APP = join(import.meta.dirname, "../../app");
const PARAMETER = /\[(?:\.{3})?(\w+)\]/g;
const METHODS = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const ENDINGS: Record<number, string> = {
  400: "BAD_REQUEST",
  401: "UNAUTHORIZED",
  403: "FORBIDDEN",
  404: "NOT_FOUND",
  409: "CONFLICT",
};

/** The input's keys fill the bracketed parts of the folder's path, and the rest become the query. */
function addressOf(folder: string, input: Input = {}) {
  const names = Array.from(folder.matchAll(PARAMETER), ([, name]) => name);
  const entries = Object.entries(input).filter(([, value]) => value !== undefined);
  const query = entries
    .filter(([name]) => !names.includes(name))
    .map(([name, value]) => [name, String(value)]);
  return {
    params: Promise.resolve(Object.fromEntries(entries.filter(([name]) => names.includes(name)))),
    query: Object.fromEntries(query) as Record<string, string>,
    path: folder.replace(PARAMETER, (_, name: string) => String(input[name])),
  };
}

/** Every member of a bundle. A PDF's text is packed, and is that of the same document in HTML. */
async function unzipped(response: Response): Promise<string> {
  const { members } = await openBundle(Buffer.from(await response.arrayBuffer()));
  const texts = Array.from(members, ([path, { bytes = [] }]) =>
    path.endsWith(".pdf")
      ? path
      : `${path}: ${Buffer.from(bytes).toString(path.endsWith(".sig") ? "base64" : "utf8")}`,
  );
  return texts.join("\n");
}

const isZip = ({ headers }: Response) => headers.get("content-disposition")?.endsWith(".zip");

/** A stream of events has no end, so only its first is read. */
async function bodyOf(response: Response): Promise<string> {
  if (isZip(response)) return unzipped(response);
  if (response.headers.get("content-type") !== "text/event-stream") return response.text();
  const reader = response.body?.getReader();
  const first = await reader?.read();
  await reader?.cancel();
  return new TextDecoder().decode(first?.value);
}

type Handler = (request: Request, context: { params: Promise<object> }) => Promise<Response>;

function routeDoor(folder: string, method: string, handle: Handler): Door {
  const name = `${method} ${folder}`;
  return {
    kind: "route",
    name,
    writes: true,
    rule: RULES[name],
    async knock(caller, { body, headers: own, ...input } = {}) {
      const { path, query, params } = addressOf(folder, input);
      const sent = typeof body === "string" ? body : undefined;
      const headers = await requestHeadersOf(caller, {
        ...(sent !== undefined && { "content-length": String(Buffer.byteLength(sent)) }),
        ...Object(own),
      });
      const url = `${ORIGIN}${path}?${new URLSearchParams(query).toString()}`;
      const response = await handle(new NextRequest(url, { method, headers, body: sent }), { params });
      const ending = response.ok ? "OK" : (ENDINGS[response.status] ?? String(response.status));
      // A zip file's length varies with the random ids in it.
      const varying = ["set-cookie", isZip(response) && "content-length"];
      return {
        ending,
        body: [[...response.headers].filter(([key]) => !varying.includes(key)), await bodyOf(response)],
      };
    },
  };
}

/** All that a page hands to its components. Only an asynchronous one can read more, so those are run too. */
async function expand(node: unknown): Promise<unknown> {
  if (Array.isArray(node)) return Promise.all(node.map(expand));
  if (!isValidElement<object>(node)) return node;
  const { type, props } = node;
  if (typeof type === "function" && type.constructor.name === "AsyncFunction") {
    return expand(await Reflect.apply(type, undefined, [props]));
  }
  const parts = Object.entries(props).map(async ([name, value]) => [name, await expand(value)]);
  return Object.fromEntries(await Promise.all(parts));
}

type PageModule = { default: (props: object) => unknown; generateMetadata?: (props: object) => unknown };

function pageDoor(kind: "page" | "layout", folder: string, page: PageModule): Door {
  return {
    kind,
    name: `${kind} ${folder}`,
    writes: false,
    rule: ruleForPage(folder),
    async knock(caller, input) {
      const { params, query } = addressOf(folder, input);
      const props = { params, searchParams: Promise.resolve(query) };
      await requestHeadersOf(caller);
      try {
        const body = [await expand(await page.default(props)), await page.generateMetadata?.(props)];
        return { ending: "OK", body };
      } catch (error) {
        // Next ends a page early by throwing an error whose digest says how.
        const digest = String(Reflect.get(Object(error), "digest"));
        if (digest.includes(";/sign-in;")) return { ending: "UNAUTHORIZED", body: digest };
        if (digest.startsWith("NEXT_REDIRECT")) return { ending: "OK", body: digest };
        if (digest.endsWith(";404")) return { ending: "NOT_FOUND", body: digest };
        if (error instanceof TRPCError) return { ending: `uncaught ${error.code}`, body: error.message };
        throw error;
      }
    },
  };
}

async function doorsIn(file: string): Promise<Door[]> {
  const [, kind] = /^(route|page|layout)\.[jt]sx?$/.exec(basename(file)) ?? [];
  if (!kind) return [];
  const folder = join("/", dirname(file));
  const exported = await import(/* @vite-ignore */ join(APP, file));
  if (kind === "page" || kind === "layout") return [pageDoor(kind, folder, exported)];
  return METHODS.filter((method) => method in exported).map((method) =>
    routeDoor(folder, method, exported[method]),
  );
}

const files = readdirSync(APP, { recursive: true, encoding: "utf8" }).toSorted();

export const DOORS = [...procedures, ...(await Promise.all(files.map(doorsIn))).flat()];
