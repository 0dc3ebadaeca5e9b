import {
  borrowingSettings,
  type DesignSubject,
  sampleSizeQuestion,
  statedSpan,
} from "@priorwork/domain/design";
import { fromPercentText, parseNumber, toField } from "@priorwork/domain/plan";
import {
  BORROWING_SETTING_NAMES,
  driftScale,
  capitalize,
  type DesignDisplay,
  formatStatedPercent,
} from "@priorwork/domain/wording";
import { amountOf, type Questions } from "@priorwork/stats/schema";
import { useState } from "react";
import { Field } from "@/ui/field";
import { NumberInput, Select } from "@/ui/inputs";
import { Panel } from "@/ui/panel";
import styles from "./design.module.css";
import { Solver } from "./solver";

type SolversProps = {
  subject: DesignSubject;
  display: DesignDisplay;
  nominal: number;
  /** Whether the form has since become invalid. */
  stale: boolean;
};

function readLimit(text: string) {
  const { value, problem } = parseNumber(fromPercentText(text));
  if (value === undefined) return { problem };
  return value >= 1e-4 && value <= 0.5 ? { value } : { problem: "Must be from 0.01% to 50%." };
}

export function Solvers({ subject, display, nominal, stale }: SolversProps) {
  const { design, plan } = subject;
  // It follows the nominal level only until it is used, because applying a bound changes that level.
  const [chosenLimit, setLimitText] = useState<string>();
  const limitText = chosenLimit ?? toField(100 * nominal);
  const [varied, setVaried] = useState<string>();
  const [keepsTreatment, setKeepsTreatment] = useState(false);

  const { control, treatment } = design.sizes;
  const hasTwoArms = treatment !== undefined && control !== undefined && amountOf(control) > 0;
  const settings = borrowingSettings(plan.model.borrowing);
  const setting = settings.find((each) => each === varied) ?? settings[0];
  const { value: typeOneError, problem } = readLimit(limitText);
  const limit = typeOneError === undefined ? undefined : { typeOneError, ...design.drift };
  const asking = (solve: Questions | undefined) => ({
    display,
    onAsk: () => !solve?.sampleSize && setLimitText(limitText),
    work: solve && !stale ? { subject, solve } : undefined,
  });
  const saving =
    plan.model.borrowing.method !== "none" && (hasTwoArms || !treatment) ? ", and what borrowing saves" : "";
  const over = treatment ? ` for a true ${driftScale(display).name} of ${statedSpan(design, display)}` : "";
  return (
    <Panel
      aria-label="Solvers"
      title="Solvers"
      actions={
        <Field label="Limit on the type I error" unit="%" error={problem} className={styles.limit}>
          <NumberInput
            value={limitText}
            maxLength={60}
            onChange={({ target }) => setLimitText(target.value)}
          />
        </Field>
      }
      flush
    >
      <div className={styles.solvers}>
        <Solver
          title="Sample size"
          what="the size"
          lead={`The smallest trial with ${formatStatedPercent(design.targetPower)} power at the assumed truth${saving}.`}
          {...asking(sampleSizeQuestion(design, hasTwoArms && keepsTreatment ? "control" : "both"))}
        >
          {hasTwoArms && (
            <Select
              aria-label="What stays fixed"
              value={keepsTreatment ? "treatment" : "ratio"}
              onChange={({ target }) => setKeepsTreatment(target.value === "treatment")}
            >
              <option value="ratio">Same allocation</option>
              <option value="treatment">Same treatment arm</option>
            </Select>
          )}
        </Solver>
        <Solver
          title="Success bound"
          what="the bound"
          lead={`The lowest bound that keeps the type I error within the limit${over}.`}
          {...asking(limit && { bound: limit })}
        />
        {setting && (
          <Solver
            title="Amount of borrowing"
            what="the amount"
            lead={`The most borrowing that keeps the type I error within the limit${over}.`}
            {...asking(limit && { borrowing: { ...limit, vary: setting } })}
          >
            {settings.length > 1 && (
              <Select
                aria-label="Setting to vary"
                value={setting}
                onChange={({ target }) => setVaried(target.value)}
              >
                {settings.map((each) => (
                  <option key={each} value={each}>
                    {capitalize(BORROWING_SETTING_NAMES[each])}
                  </option>
                ))}
              </Select>
            )}
          </Solver>
        )}
      </div>
    </Panel>
  );
}
