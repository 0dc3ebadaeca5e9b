import { hash } from "node:crypto";
import { type Manifest, PATHS, readManifest } from "./manifest";
import { listZip, type Place, refuse, unpackMember } from "./zip";

/** Something that is not as it should be. `message` is a sentence about `member`. */
export type Finding = { member: string; message: string };

/** It has no bytes if they cannot be unpacked. */
export type Member = { place: Place; bytes?: Uint8Array; hash?: string };

export type OpenBundle = {
  members: Map<string, Member>;
  manifest: Manifest | undefined;
  /** What a file manager left when it zipped the bundle again. */
  ignored: string[];
};

const LITTER = /^__MACOSX\/(.*\/)?\._[^/]*$|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/;

/** Empty, or the folder that a bundle was unpacked into before it was zipped again. */
function rootOf(names: string[]): string {
  const roots = names.flatMap((name) => {
    const mark = [PATHS.manifest, PATHS.signature].find((path) => `/${name}`.endsWith(`/${path}`));
    return mark ? name.slice(0, -mark.length) : [];
  });
  const [root] = roots.toSorted((a, b) => a.length - b.length);
  if (root !== undefined) return root;
  const inner = names.find((name) => name.toLowerCase().endsWith(".zip"));
  return refuse(
    inner
      ? `This zip file holds another, “${inner}”. Unpack it, and use that one.`
      : `This zip file is no Priorwork bundle: it has no ${PATHS.manifest}.`,
  );
}

/** Throws a refusal for what cannot be read as a bundle at all. */
export async function openBundle(zip: Uint8Array): Promise<OpenBundle> {
  const places = [...(await listZip(zip))];
  const kept = places.filter(([name]) => !LITTER.test(name));
  const root = rootOf(kept.map(([name]) => name));
  const members = new Map<string, Member>();
  for (const [name, place] of kept) {
    const bytes = await unpackMember(zip.subarray(place.start, place.start + place.length), place);
    const path = name.startsWith(root) ? name.slice(root.length) : `../${name}`;
    members.set(path, { place, bytes, hash: bytes && hash("sha256", bytes) });
  }
  return {
    members,
    manifest: readManifest(members.get(PATHS.manifest)?.bytes),
    ignored: places.flatMap(([name]) => (LITTER.test(name) ? name : [])),
  };
}

/** Sets the members beside the hashes that `authority`, such as "the manifest", has for them. */
export function* compareMembers(
  members: Map<string, Omit<Member, "place">>,
  hashes: Map<string, string>,
  exempt: string[],
  authority: string,
): Generator<Finding> {
  for (const [member, hash] of hashes) {
    const found = members.get(member);
    if (!found) yield { member, message: `It is missing, though ${authority} records it.` };
    else if (!found.bytes) yield { member, message: "It is damaged, and cannot be unpacked." };
    else if (found.hash !== hash) {
      yield { member, message: `It was changed: its hash is not the one that ${authority} records.` };
    }
  }
  for (const member of members.keys()) {
    if (!hashes.has(member) && !exempt.includes(member)) {
      yield { member, message: `It was added: ${authority} does not record it.` };
    }
  }
}
