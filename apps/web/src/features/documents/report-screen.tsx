import { countOf } from "@priorwork/data/steps";
import { DocumentPage } from "@priorwork/report/page";
import "@priorwork/report/page.css";
import { FileText } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { Disclosure } from "@/ui/disclosure";
import { Muted, Page, PageHeader, Row, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge, EmptyState } from "@/ui/status";
import { BundlePanel } from "../bundles/bundle-panel";
import { type TargetPlace, targetPath } from "../shell/paths";
import styles from "./documents.module.css";
import { Downloads } from "./downloads";
import { GapList } from "./gap-list";
import { MethodsPanel } from "./methods-panel";
import { Pickers } from "./pickers";
import { SignDocument } from "./sign-document";
import { SignedDocuments } from "./signed-documents";
import type { Documents, Made } from "./types";

type ScreenProps = { place: TargetPlace; target: string; data: Documents; mayRun: boolean };

const MOST_GAPS = 8;

function StandingPanel({ data: { choice, isBlind, signed, gaps }, made }: { data: Documents; made: Made }) {
  const { document, hash, subject, closed, whyNotSign } = made;
  const wasSigned = signed.some((earlier) => earlier.subject === subject && earlier.hash !== hash);
  const badge = closed ? (
    <Badge tone="danger">Closed</Badge>
  ) : document.stamp.draft ? (
    <Badge tone="warning">Draft</Badge>
  ) : (
    <Badge tone="success">Signed</Badge>
  );
  return (
    <Panel title="This document" aria-label="This document" actions={badge}>
      <Downloads wanted={choice} />
      {gaps.length > 0 && (
        <a href="#completeness" className={styles.gaps}>
          Version {choice.number} has {countOf(gaps.length, "gap")}
        </a>
      )}
      {closed && <Muted>It shows sealed outcomes. Keep its files from everyone who is blinded.</Muted>}
      {wasSigned && document.stamp.draft && (
        <Muted>It reads differently from the one that was signed, which is kept as it was.</Muted>
      )}
      {whyNotSign ? (
        <Muted>{whyNotSign}</Muted>
      ) : (
        <div>
          <SignDocument {...{ choice, subject, hash, isBlind }} />
        </div>
      )}
    </Panel>
  );
}

function NoDocument({ place, data: { choice, cuts, reason, inForce }, mayRun }: Omit<ScreenProps, "target">) {
  const numbers = [...new Set([choice.kind === "report" && inForce, choice.number])].filter(
    (number) => typeof number === "number",
  );
  const action =
    choice.kind === "report" && cuts.length === 0 ? (
      <ButtonLink href={targetPath(place, "data")}>Open Data</ButtonLink>
    ) : (
      mayRun && (
        <Row>
          {numbers.map((number) => (
            <ButtonLink key={number} href={targetPath(place, `analysis/versions/${number}`)}>
              Open version {number}
            </ButtonLink>
          ))}
        </Row>
      )
    );
  return (
    <Panel>
      <EmptyState icon={<FileText aria-hidden />} title={`No ${choice.kind} yet`} action={action}>
        {reason}
      </EmptyState>
    </Panel>
  );
}

export function ReportScreen({ place, target, data, mayRun }: ScreenProps) {
  const { choice, versions, cuts, gaps, made, signed } = data;
  return (
    <Page>
      <PageHeader eyebrow={target} title="Report" actions={<Pickers {...{ choice, versions, cuts }} />} />
      <div className={styles.screen}>
        {made && <StandingPanel {...{ data, made }} />}
        <div className={styles.sheet}>
          {made ? <DocumentPage document={made.document} /> : <NoDocument {...{ place, data, mayRun }} />}
        </div>
        <Stack>
          <Panel id="completeness" title="Completeness" aria-label="Completeness">
            {gaps.length > 0 ? (
              <>
                <GapList
                  place={place}
                  gaps={gaps.slice(0, MOST_GAPS)}
                  label={`Gaps in version ${choice.number}`}
                />
                {gaps.length > MOST_GAPS && (
                  <Disclosure summary={`More gaps (${gaps.length - MOST_GAPS})`}>
                    <GapList place={place} gaps={gaps.slice(MOST_GAPS)} label="More gaps" />
                  </Disclosure>
                )}
                <Muted>A version never changes: fill these in, then save a new one.</Muted>
              </>
            ) : (
              <Muted>Version {choice.number} has everything that this check looks for.</Muted>
            )}
          </Panel>
          <SignedDocuments projectId={place.projectId} signed={signed} shownHash={made?.hash} />
          {made && <MethodsPanel text={made.methods} />}
          <BundlePanel projectId={place.projectId} />
        </Stack>
      </div>
    </Page>
  );
}
