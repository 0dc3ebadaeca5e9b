import type { AccountFor } from "../account";
import { HISTORY, math, prose, type Work } from "../prose";

export const POCOCK: Work = {
  id: "pocock",
  authors: "Pocock SJ",
  title: "The combination of randomized and historical controls in clinical trials",
  journal: "Journal of Chronic Diseases",
  place: "1976;29(3):175–188",
  doi: "10.1016/0021-9681(76)90044-8",
};

export const pooled: AccountFor<"pooled"> = {
  name: prose`a prior that pools the historical data in full ${POCOCK}`,
  model: () => [
    prose`The historical data are taken to share the current trial's parameter, and count in full:`,
    math`\pi_1(\theta) \propto \pi_0(\theta) \prod_{h=1}^{H} L_h(\theta)`,
    prose`Here ${HISTORY}. Pooling allows for no difference between the trials ${POCOCK}.`,
  ],
  settings: () => [],
};
