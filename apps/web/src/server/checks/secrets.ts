import { records } from "@priorwork/services/testing";

/** A sealed file of 60 synthetic participants. Whatever their outcomes, they have the same ages and sexes. */
function trialFile(prefix: string, word: string, died: (index: number) => string) {
  const rows = Array.from({ length: 60 }, (_, index) => ({
    died: died(index),
    line: [
      `${prefix}${index + 1}`,
      index % 2 ? "A" : "B",
      40.1 + (index % 17),
      index % 5 < 2 ? `${word}F` : "M",
    ],
  }));
  const lines = rows
    .toSorted((a, b) => a.died.localeCompare(b.died))
    .map(({ died, line }) => [...line, died, died === "Y" ? word.length : 30].join());
  return [`ID,ARM,${word}AGE,SEX,DIED,DAY`, ...lines].join("\n");
}

/** All that a custodian knows, writes and does unseen. `word` is in every text of theirs and of their files. */
export const SECRETS = {
  word: "Planted",
  figures: { control: { events: 130_417, n: 770_723 }, treatment: { events: 90_631, n: 660_809 } },
  cutoffDate: "2026-03-17",
  pausedFile: records("PlantedId", "DIED,PlantedColumn", [
    [3, "Y,a"],
    [5, "N,b"],
    [1, "PlantedCell,c"],
  ]),
  trialFile: trialFile("PlantedId", "Planted", (index) => (index % 7 < 2 ? "Y" : "N")),
  /** How many times they change their steps, and try other settings. */
  efforts: 1,
};

/** The opposite result, from other files, with outcomes missing, more work, and participants that a source has too. */
export const OTHER_SECRETS: typeof SECRETS = {
  word: "Sown",
  figures: { control: { events: 0, n: 41 }, treatment: { events: 39, n: 39 } },
  cutoffDate: "2026-05-02",
  pausedFile: records("SownId", "DIED", [[40, ""]]),
  trialFile: trialFile("EARLIER", "Sown", (index) => (index % 11 === 0 ? "" : index % 3 ? "Y" : "N")),
  efforts: 3,
};
