import { Muted } from "@/ui/layout";
import { SignResult } from "./sign-result";
import { Signatures } from "./signatures";
import type { UnderReview, Version } from "./types";

export function ResultSignatures({
  place,
  version,
  review,
  run,
}: UnderReview & { run: Version["runs"][number] }) {
  const signing = review.runs[run.id];
  if (!run.cut || !signing) return null;
  const { projectId } = place;
  const of = `the result of version ${version.number} on “${run.cut.name}”`;
  return (
    <>
      <Signatures projectId={projectId} of={of} signatures={signing.signatures} />
      {signing.whyNotSign === null ? (
        <div>
          <SignResult
            projectId={projectId}
            runId={run.id}
            name={`Version ${version.number}'s result on “${run.cut.name}”`}
            hash={run.hash}
          />
        </div>
      ) : (
        signing.signatures.length === 0 && <Muted>Not signed. {signing.whyNotSign}</Muted>
      )}
    </>
  );
}
