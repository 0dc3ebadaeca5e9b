export type { Consequence } from "./attempt";
export { type Briefing, briefingOf } from "./briefing";
export { riskOf } from "./gist";
export { CHOICE_MEANINGS, ruleInPlainWords, settingsInWords } from "./plain-words";
