import { isSameWindow, readWindow } from "@priorwork/domain/records";
import { TextField } from "@/ui/form-fields";
import styles from "./evidence.module.css";

/** False while the text is blank or cannot be read. */
export function missesCutoff(text: string, cutoff: string): boolean {
  const [stated, wanted] = [readWindow(text), readWindow(cutoff)];
  return Boolean(stated && wanted && !isSameWindow(stated, wanted));
}

type WindowFieldProps = { name: string; value?: string; cutoff: string; optional?: boolean };

/** Never filled in from the target: someone has to read it off the study. */
export function WindowField({ value = "", cutoff, ...field }: WindowFieldProps) {
  const hint = missesCutoff(value, cutoff) ? (
    <span className={styles.caution}>Not the target's cutoff, which is “{cutoff}”.</span>
  ) : (
    `As the study reports it. The target's cutoff is “${cutoff}”.`
  );
  return <TextField label="Assessed at" hint={hint} {...field} />;
}
