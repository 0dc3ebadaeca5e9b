import { usedSources } from "@priorwork/domain/plan";
import {
  formatStated,
  mixtureErrorInWords,
  mixtureTable,
  pinMixture,
  type ProtocolMixture,
  protocolMixture,
  reasonsFor,
} from "@priorwork/domain/wording";
import { use, useState } from "react";
import { Button } from "@/ui/button";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { Footnote } from "@/ui/charts/footnote";
import { tableFormats } from "@/ui/charts/table-files";
import { Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Table } from "@/ui/table";
import { DraftContext, PreviewContext } from "../editor-context";
import { RbestDownload } from "../rbest-download";
import { FigureHeadings } from "./grid-panel";
import { MixturePlot, type View } from "./plots";
import styles from "./results.module.css";

const TITLE = "Mixture for the protocol";

function Components({ mixture }: { mixture: ProtocolMixture }) {
  const { columns, rows } = mixtureTable(mixture);
  return (
    <Table label="Components of the mixture">
      <FigureHeadings columns={columns} />
      <tbody>
        {rows.map(([name, ...figures]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {figures.map((figure, index) => (
              <td key={index} data-numeric>
                {typeof figure === "number" && formatStated(figure)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Only in an editor. It pins the latest result, and waits for it if the form is ahead. */
function Pin() {
  const [draft, preview] = [use(DraftContext), use(PreviewContext)];
  if (!draft || !preview || draft.readOnly) return null;
  const { fields, context, recorded, hides, onChange } = draft;
  const lacksReason = recorded && !hides && reasonsFor(preview.result, fields).includes("");
  function pin(result: View["result"]) {
    const patch = pinMixture(result, {
      fields,
      measure: context.measure,
      sources: usedSources(fields, context),
    });
    const isKept = (field: string) => (recorded ? !hides?.(field) : /^(method$|prior\.)/.test(field));
    onChange(Object.fromEntries(Object.entries(patch).filter(([field]) => isKept(field))));
  }
  return (
    <div className={styles.pin}>
      <Button size="sm" disabled={lacksReason || preview.isStale} onClick={() => pin(preview.result)}>
        Pin as the prior
      </Button>
      <p>
        {lacksReason
          ? "First give the reason for this prior under Borrowing. It is carried over to the pinned one."
          : "Makes these components a typed-in prior, derived from the same studies. A robust part stays as it is."}
      </p>
    </div>
  );
}

/** Closed at first, so that nothing of it is drawn while a slider moves. */
export function FittedMixture(view: View) {
  const { result } = view;
  const [open, setOpen] = useState(false);
  const footnote = use(Footnote);
  const mixture = protocolMixture(result);
  if (!mixture) return null;
  const { informative, whole } = mixture;
  const { referenceSd, borrowing } = result.model;
  const error = mixtureErrorInWords(result);
  return (
    <Panel
      title={TITLE}
      aria-label={TITLE}
      description="A few conjugate components that stand in for this prior in print, or in RBesT. Inference uses the exact prior unless the mixture is pinned."
      flush
      actions={
        <Button size="sm" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Show"} the mixture
        </Button>
      }
    >
      {open && (
        <>
          <Components mixture={mixture} />
          <div className={styles.mixture}>
            <p>{error}</p>
            <Row>
              {whole && (
                <RbestDownload
                  title="Robust mixture"
                  label="Whole prior for RBesT"
                  prior={whole}
                  referenceSd={referenceSd}
                />
              )}
              <RbestDownload
                title="Fitted mixture"
                label={borrowing.robust ? "Informative part for RBesT" : "Mixture for RBesT"}
                prior={informative}
                referenceSd={referenceSd}
              />
              <DownloadMenu
                title={TITLE}
                label="Table"
                formats={tableFormats(() => mixtureTable(mixture), {
                  title: TITLE,
                  description: `${error} ${footnote}`,
                })}
              />
            </Row>
            <MixturePlot {...view} />
            <Pin />
          </div>
        </>
      )}
    </Panel>
  );
}
