import { cutName, type Track } from "@priorwork/domain/compare";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import type { TargetPlace } from "../shell/paths";
import styles from "./compare.module.css";
import { Differences } from "./differences";
import { Overlays } from "./overlays";
import { PairFootnote } from "./pair-footnote";
import { PairSummary } from "./pair-summary";
import { Sentences } from "./sentences";
import type { ColumnLabels, Explanation } from "./types";
import { WaterfallChart } from "./waterfall-chart";
import { centreText, labelledName, probabilitiesText } from "./wording";

type PairProps = { explanation: Explanation; labels: ColumnLabels };

/** Only what tells the two apart. */
function shortNames({ from, to }: Explanation): [string, string] {
  const shortName = ({ version, cut }: Explanation["from"]) =>
    from.version === to.version ? cutName(cut) : `Version ${version}`;
  return [shortName(from), shortName(to)];
}

function captionOf({ explanation: { from, to, scenario, scenarios, caveat }, labels }: PairProps): string {
  const name = scenarios.find(({ id }) => id === scenario)?.name;
  return `${name}, from ${labelledName(from, labels, scenario)}, to ${labelledName(to, labels, scenario)}.${caveat ? ` ${caveat}` : ""}`;
}

/** For a chart's caption, so that a downloaded one does not stand without it. */
function noBorrowingInWords({ from, to, gauge }: Explanation, { bound }: Track): string {
  if (gauge.quantity === "prior") return "";
  const [was, now] = [from, to].map(({ noBorrowing: { reading }, success }) => {
    if (!reading) return "no result";
    return bound === undefined ? centreText(reading) : probabilitiesText(reading, { success });
  });
  return `Without borrowing: ${was === now ? `${now} in both` : `${was}, then ${now}`}.`;
}

export function Attribution({ place, ...props }: PairProps & { place: TargetPlace }) {
  const { explanation, labels } = props;
  const { from, to, tracks, gaps, scenario } = explanation;
  const [earlier, later] = shortNames(explanation);
  return (
    <PairFootnote {...{ from, to, scenario, labels }}>
      <PairSummary place={place} {...props} />
      {gaps.length > 0 && (
        <Notice tone="warning" title="Some inputs cannot be told apart">
          <Sentences of={gaps} />
        </Notice>
      )}
      <div>
        <div className={styles.charts}>
          <Differences explanation={explanation} />
          {tracks.map((track) => (
            <WaterfallChart
              key={track.name}
              track={track}
              from={{ short: earlier, name: labelledName(from, labels, scenario) }}
              to={{ short: later, name: labelledName(to, labels, scenario) }}
              description={`${captionOf(props)} Steps run from the top. ${noBorrowingInWords(explanation, track)}`}
            />
          ))}
        </div>
        {tracks.length > 0 && (
          <Muted className={styles.order}>
            The order is current data, sources, harmonization, prior, then rule and settings. Each bar is the
            effect of its change given those above it, so the bars add up to the whole; another order could
            share it out differently. A default that is scaled to the history counts with the history.
          </Muted>
        )}
      </div>
    </PairFootnote>
  );
}

export function PairOverlays(props: PairProps) {
  const { parameter, effect, measure, gauge, from, to, scenario } = props.explanation;
  return (
    <PairFootnote {...{ from, to, scenario }} labels={props.labels}>
      <Overlays
        {...{ parameter, effect, measure, gauge }}
        survival={props.explanation.survival}
        names={shortNames(props.explanation)}
        caption={captionOf(props)}
        bounds={[...from.success, ...to.success].map(({ above, below }) => above ?? below ?? 0)}
      />
    </PairFootnote>
  );
}
