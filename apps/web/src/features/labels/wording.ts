import { type Label, LABEL_NAMES } from "@priorwork/domain/labels";

export const isPlanned = ({ kind }: Label) => kind === "prespecified" || kind === "amended";

/** "Version 2, post hoc". */
export const labelled = (name: string, { kind }: Label) => `${name}, ${LABEL_NAMES[kind].toLowerCase()}`;

/** What is shown of a draft has no label of its own, but must not pass for a planned result. */
export const draftCaption = (isUnblinded: boolean) => `Draft preview${isUnblinded ? ", post hoc" : ""}.`;

/** For a file, which must carry the reason wherever it goes. */
export const labelInFull = (name: string, label: Label) => `${labelled(name, label)}: ${label.reason}`;

export const LABEL_COLUMNS = ["Label", "Reason for the label"];
export const labelCells = ({ kind, reason }: Label) => [LABEL_NAMES[kind], reason];
