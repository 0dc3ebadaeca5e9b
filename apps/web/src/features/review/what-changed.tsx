import { versionsUpTo } from "@priorwork/domain/records";
import type { Briefing } from "@priorwork/domain/briefing";
import { versionChanges } from "@priorwork/domain/compare";
import { Facts, Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { labelInFull, labelled } from "../labels/wording";
import { ChangeList } from "./change-list";
import { Figures, type Sides, WhatIfs } from "./consequences";
import { PriorPlot } from "./prior-plot";
import styles from "./review.module.css";
import { SincePicker } from "./since-picker";
import type { UnderReview, Version } from "./types";

type WhatChangedProps = UnderReview & { earlier?: Version; briefing: Briefing | string };

const sidesOf = ({ version, earlier }: WhatChangedProps, { isPaired }: Briefing): Sides => ({
  was: isPaired ? `Version ${earlier?.number}` : undefined,
  now: `Version ${version.number}`,
});

/** The inputs that changed beside what follows from them; for a first look, what follows from the plan. */
export function WhatChanged(props: WhatChangedProps) {
  const { place, version, earlier, briefing } = props;
  const title = earlier ? `What changed since version ${earlier.number}` : "The assumptions in figures";
  const before = versionsUpTo(version.number - 1);
  const shown = typeof briefing === "string" ? undefined : { briefing, sides: sidesOf(props, briefing) };
  const drawn = [...(shown?.sides.was && earlier ? [earlier] : []), version];
  const caption = drawn.map(({ number, label }) => `${labelled(`Version ${number}`, label)}.`).join(" ");
  const footnote = drawn.map(({ number, label }) => labelInFull(`Version ${number}`, label)).join(" ");
  return (
    <Panel
      aria-label={title}
      title={title}
      description="No outcome of this trial enters these figures."
      actions={
        before.length > 0 && (
          <SincePicker place={place} number={version.number} since={earlier?.number} before={before} />
        )
      }
    >
      <div className={styles.pair}>
        <Stack>
          {earlier && (
            <div className={styles.part}>
              <h3>What was changed</h3>
              <ChangeList changes={versionChanges(earlier, version)} />
              {shown?.briefing.restated.map(({ was, now }) => (
                <div key={now} className={styles.revised}>
                  <Facts
                    rows={[
                      ["It was", was],
                      ["It is now", now],
                    ]}
                  />
                </div>
              ))}
            </div>
          )}
          {shown && (
            <PriorPlot
              priors={shown.briefing.priors}
              survival={shown.briefing.survival}
              display={shown.briefing.display}
              sides={shown.sides}
              {...{ caption, footnote }}
            />
          )}
        </Stack>
        {shown && (
          <div className={styles.part}>
            <h3>{earlier ? "What follows from it" : "Before this trial"}</h3>
            <Figures
              label="What the prior assumes"
              first="Assumed"
              sides={shown.sides}
              rows={shown.briefing.assumed}
            />
            {earlier && !shown.sides.was && (
              <Muted>Version {earlier.number} measures something else, so its figures are left out.</Muted>
            )}
          </div>
        )}
      </div>
      {shown?.briefing.unadjusted && <Notice title="Before adjustment">{shown.briefing.unadjusted}</Notice>}
      {shown && <WhatIfs {...shown} />}
    </Panel>
  );
}
