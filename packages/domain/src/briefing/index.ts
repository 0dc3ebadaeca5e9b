export { type Briefing, briefingOf, type Consequence } from "./briefing";
export { CHOICE_MEANINGS, ruleInPlainWords, settingsInWords } from "./plain-words";
