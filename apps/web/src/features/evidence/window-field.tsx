import {
  isSameWindow,
  readWindow,
  type TargetDefinition,
  timeIn,
  timelineOf,
} from "@priorwork/domain/records";
import { TextField } from "@/ui/form-fields";
import styles from "./evidence.module.css";

/** False while the text is blank or cannot be read. Times to an event may end sooner than the cutoff. */
export function missesCutoff(text: string, target: TargetDefinition): boolean {
  const [stated, wanted, timeline] = [readWindow(text), readWindow(target.cutoff), timelineOf(target)];
  if (!stated || !wanted) return false;
  if (!timeline) return !isSameWindow(stated, wanted);
  return "value" in stated && timeIn(timeline.to, stated) > (timeline.cutoff ?? Infinity);
}

type WindowFieldProps = { name: string; value?: string; target: TargetDefinition; optional?: boolean };

/** Never filled in from the target: someone has to read it off the study. */
export function WindowField({ value = "", target, ...field }: WindowFieldProps) {
  const { cutoff } = target;
  const timeline = timelineOf(target);
  if (timeline && timeline.cutoff === undefined) return null;
  const hint = missesCutoff(value, target) ? (
    <span className={styles.caution}>
      {timeline ? "Past" : "Not"} the target's cutoff, which is “{cutoff}”.
    </span>
  ) : timeline ? (
    `Where the last interval ends. At most the target's cutoff, which is “${cutoff}”.`
  ) : (
    `As the study reports it.${cutoff && ` The target's cutoff is “${cutoff}”.`}`
  );
  return <TextField label={timeline ? "Followed until" : "Assessed at"} hint={hint} {...field} />;
}
