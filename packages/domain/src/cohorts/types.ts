import type { CharacteristicColumn, Code } from "@priorwork/data/steps";
import type { DesignResult, Result, WeightsReport } from "@priorwork/stats/schema";

/** Something known of each participant before randomization. `barred` says why it cannot be a covariate. */
export type Characteristic = {
  name: string;
  type: "number" | "category";
  /** The column and codes that hold it, in words. */
  origin: string;
  categories: Code[];
  /** How many participants have no value. */
  missing: number;
  barred?: string;
};

/** A reason is for the person who asked, and says what to do. */
export type Answer<Figures> = (Figures & { reason?: undefined }) | { reason: string };
export type FitAnswer = Answer<{ result: Result }>;
export type DesignAnswer = Answer<{ design: DesignResult }>;
export type WeightsAnswer = Answer<{ weights: WeightsReport }>;

/** Where a cut's main file holds the characteristics that its custodian passed on. */
export type PassedColumns = { participant: string; columns: CharacteristicColumn[] };
