import { countOf } from "@priorwork/data/steps";
import {
  type BundleSignature,
  differences,
  differencesInWords,
  eventsOf,
  type Finding,
  itemsOf,
  jsonIn,
  PATHS,
  signaturesOf,
} from "@priorwork/report/bundle";
import { hashOf } from "../../use-case/stored-json";
import { type Checked, type Evidence, findVersion } from "./evidence";

const inTrail = (message: string) => ({ member: PATHS.trail, message });

function* checkBindings({ events, members }: Evidence, signatures: BundleSignature[]): Generator<Finding> {
  // The release of a cut that has only files signs its id.
  const bare = new Set(eventsOf(events, "cut.released").map(({ cutId }) => hashOf({ cutId })));
  for (const { event, name, account, subject, meaning, member, hash, withdraws } of signatures) {
    const whose = `The signature of ${name} on ${subject}`;
    if (member && members.get(member)?.hash !== hash) {
      yield { member, message: `${whose} is on other content than this.` };
    } else if (!member && !(meaning === "release" && bare.has(hash))) {
      yield inTrail(`${whose}, at event ${event}, is on content that the record does not have.`);
    }
    const first = signatures.find(({ id }) => id === withdraws);
    if (
      meaning === "withdrawal" &&
      !(first?.account === account && first.hash === hash && first.event < event)
    ) {
      yield inTrail(`Event ${event} withdraws a signature that its signer had not given.`);
    }
  }
}

function* checkLocks(evidence: Evidence, signatures: BundleSignature[]): Generator<Finding> {
  for (const lock of eventsOf(evidence.events, "version.locked")) {
    const named = `Version ${lock.version} of “${lock.target}” is locked at event ${lock.sequence}`;
    const version = findVersion(evidence, lock);
    if (version?.hash !== lock.hash) yield inTrail(`${named} with other content than was saved.`);
    const given = signatures.filter(({ event, member }) => event < lock.sequence && member === version?.path);
    const standing = given.filter(
      ({ id, meaning }) => meaning === "approval" && !given.some(({ withdraws }) => withdraws === id),
    );
    if (
      standing.length === 0 ||
      !lock.approvers.every((approver) => standing.some(({ name }) => name === approver))
    ) {
      yield inTrail(`${named} without the approval of each of its approvers: ${lock.approvers.join(", ")}.`);
    } else if (standing.at(-1)?.alone === lock.independent) {
      yield inTrail(`${named}, and its last signature disagrees on whether the review was independent.`);
    }
  }
}

function* checkReleases({ events, items }: Evidence, signatures: BundleSignature[]): Generator<Finding> {
  for (const { cutId, cut, sequence } of eventsOf(events, "cut.released")) {
    const latest = itemsOf(items, "cut").findLast(
      ({ event }) => event.cutId === cutId && event.sequence < sequence,
    );
    const released = latest?.hash ?? hashOf({ cutId });
    if (!signatures.some(({ meaning, hash }) => meaning === "release" && hash === released)) {
      yield inTrail(`“${cut}” is released at event ${sequence} without a signature on its outcomes.`);
    }
  }
}

export function checkSignatures(evidence: Evidence): Checked {
  const signatures = signaturesOf(evidence.events, evidence.items);
  const stated = jsonIn(evidence.members.get(PATHS.signatures)?.bytes);
  const misstated = differencesInWords(differences(stated, signatures), "the trail has");
  return {
    summary: `${countOf(signatures.length, "signature")}, each on its content; every lock and release has its own`,
    findings: [
      ...misstated.map((message) => ({ member: PATHS.signatures, message })),
      ...checkBindings(evidence, signatures),
      ...checkLocks(evidence, signatures),
      ...checkReleases(evidence, signatures),
    ],
  };
}
