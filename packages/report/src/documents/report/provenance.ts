import { code, type Definition, definitions, paragraph, section } from "../../model";
import { accuracyBlocks, softwareInWords } from "../shared/software";
import { signatureBlocks } from "../signatures";
import type { ReportSnapshot } from "../snapshot";
import type { Contents } from "./contents";

export function provenanceSections({ cut }: ReportSnapshot, { inFull, others }: Contents) {
  const hashes = [...inFull, ...others].flatMap(({ version, run }): Definition[] => [
    [`Version ${version.number}`, code(version.hash)],
    [`Result of version ${version.number}`, code(run.hash)],
  ]);
  return [
    section(
      "Numerical accuracy and software",
      accuracyBlocks(inFull[0].run.result),
      paragraph(
        softwareInWords([...inFull, ...others].map(({ run }) => run.result.engineVersion)),
        " These SHA-256 hashes identify the records that it rests on:",
      ),
      definitions([
        ...hashes,
        ...cut.revisions.map(({ number, hash }): Definition => [`Outcomes, revision ${number}`, code(hash)]),
      ]),
    ),
    section(
      "Approvals",
      inFull.flatMap(({ version, run }) => [
        ...signatureBlocks(`version ${version.number}`, version.signatures),
        ...(run.signatures.length > 0
          ? signatureBlocks(`the result of version ${version.number}`, run.signatures)
          : []),
      ]),
    ),
  ];
}
