import { ROLE_LABELS } from "@priorwork/domain/access";
import { METHOD_WORDS } from "@priorwork/domain/accounts";
import { attestationOf, MEANING_LABELS } from "@priorwork/domain/review";
import { code, definitions, type Document, paragraph, section, signatures } from "../model";
import { timeInWords } from "./shared/words";
import type { RecordedSignature } from "./snapshot";

function meaningOf({ meaning, alone, sawOutcomes, comment, withdrawn, method }: RecordedSignature): string {
  const lines = [
    `${MEANING_LABELS[meaning]}${alone ? ", without independent review" : ""}.`,
    attestationOf(meaning, sawOutcomes),
    method && method !== "password" && `Authenticated ${METHOD_WORDS[method]}.`,
    comment && `“${comment}”`,
    withdrawn && `WITHDRAWN on ${timeInWords(withdrawn.at)}: “${withdrawn.reason}”`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** `of` is what they are on, such as "version 2". */
export function signatureBlocks(of: string, recorded: RecordedSignature[]) {
  if (recorded.length === 0) return [paragraph(`Nobody has signed ${of}.`)];
  return [
    paragraph(`The signatures on ${of}:`),
    signatures(
      recorded.map((signature) => ({
        name: signature.name,
        role: ROLE_LABELS[signature.role].label,
        meaning: meaningOf(signature),
        signedAt: timeInWords(signature.at),
      })),
    ),
  ];
}

/** A document is a draft until an approval stands, and while a request for changes does. */
export function isDraft(recorded: Pick<RecordedSignature, "signerId" | "meaning" | "withdrawn">[]): boolean {
  const standing = recorded.filter(({ withdrawn }) => !withdrawn);
  const lastWords = [...new Map(standing.map(({ signerId, meaning }) => [signerId, meaning])).values()];
  return lastWords.length === 0 || lastWords.some((meaning) => meaning !== "approval");
}

/** Adds the last section. `hash` is that of the document without it, which is what a signature binds to. */
export function withSignatures(document: Document, hash: string, recorded: RecordedSignature[]): Document {
  const times = recorded.flatMap(({ at, withdrawn }) => (withdrawn ? [at, withdrawn.at] : at));
  const own = section(
    "Signatures",
    signatureBlocks("this document", recorded),
    definitions([["Document's SHA-256", code(hash)]]),
    paragraph(
      recorded.length > 0
        ? "Each signer authenticated again, by password unless stated, and signed this hash, which covers everything above this section. " +
            "This copy shows the signatures as they stood when it was made. The project's record shows any later one, or a withdrawal."
        : "This hash covers everything above this section.",
    ),
  );
  return {
    ...document,
    date: times.toSorted().at(-1) ?? document.date,
    stamp: { ...document.stamp, draft: isDraft(recorded) },
    sections: [...document.sections, own],
  };
}
