import { inImport } from "@priorwork/domain/bundles";
import { id } from "@priorwork/domain/records";
import { jsonIn, PATHS } from "@priorwork/report/bundle";
import { z } from "zod";
import { appointedNotary } from "../audit/notary";
import { planContextOf } from "../sources/plan-context";
import { found, query, signedIn } from "../use-case";
import { type ImportScope, reader, readMember } from "./read-import";
import { trailSchema } from "./verify/check-trail";
import { contentOf } from "./verify/evidence";

const EVENTS_ON_A_PAGE = 200;

export const listImports = query({
  input: z.undefined(),
  allow: signedIn,
  run: ({ tx, actor }) =>
    tx.importedBundle.findMany({
      where: { readers: { some: { userId: actor.id } } },
      orderBy: { createdAt: "desc" },
      select: {
        id: true,
        name: true,
        registryNumber: true,
        createdAt: true,
        importer: { select: { name: true } },
      },
    }),
});

/** What every page of an imported record says of where it came from. */
async function originOf({ imported: { id: importId, name, fingerprint, checks } }: ImportScope) {
  const ownKeys = (await appointedNotary()?.knownFingerprints()) ?? [];
  const isReproduced = checks.every(({ unreproduced }) => unreproduced.length === 0);
  return { importId, name, fingerprint, isOwnKey: ownKeys.includes(fingerprint), isReproduced };
}

export const getImport = query({
  input: inImport,
  allow: reader,
  async run(scope, { importId }) {
    const { places: _places, size: _size, importerId, ...shown } = scope.imported;
    const readers = await scope.tx.importReader.findMany({
      where: { importId },
      orderBy: { createdAt: "asc" },
      select: { user: { select: { id: true, name: true, email: true } } },
    });
    return {
      origin: await originOf(scope),
      ...shown,
      readers: readers.map(({ user }) => ({
        ...user,
        isImporter: user.id === importerId,
        isMe: user.id === scope.actor.id,
      })),
    };
  },
});

/** A version with one of its results, by default the last. */
export const getImportedVersion = query({
  input: inImport.extend({ rank: z.int(), number: z.int(), resultHash: id.optional() }),
  allow: reader,
  async run(scope, { rank, number, resultHash }) {
    const { tx, imported } = scope;
    const { targets, signatures } = imported.record;
    const target = found(
      targets.find((one) => one.rank === rank),
      "target",
    );
    const version = found(
      target.versions.find((one) => one.number === number),
      "version",
    );
    const shown = resultHash
      ? found(
          version.results.find(({ hash }) => hash === resultHash),
          "result",
        )
      : version.results.at(-1);

    async function read<Kind extends "version" | "result">(kind: Kind, path: string) {
      const members = new Map([[path, { bytes: await readMember(tx, imported, path) }]]);
      return contentOf({ members }, { kind, path });
    }
    const content = await read("version", version.member);
    const computed = shown && (await read("result", shown.member));
    return {
      origin: await originOf(scope),
      version: { ...version, ...content, context: planContextOf(content.target, content.sources) },
      inForce: target.inForce,
      run: shown &&
        computed && { ...shown, result: computed.result, summary: computed.summary, design: computed.design },
      signatures: signatures.filter(({ member }) => member === version.member || member === shown?.member),
    };
  },
});

/** Oldest first. */
export const listImportedEvents = query({
  input: inImport.extend({ page: z.int().min(1).default(1) }),
  allow: reader,
  async run(scope, { page }) {
    const { events } = trailSchema.parse(jsonIn(await readMember(scope.tx, scope.imported, PATHS.trail)));
    return {
      origin: await originOf(scope),
      events: events.slice((page - 1) * EVENTS_ON_A_PAGE, page * EVENTS_ON_A_PAGE),
      pages: Math.ceil(events.length / EVENTS_ON_A_PAGE),
    };
  },
});
