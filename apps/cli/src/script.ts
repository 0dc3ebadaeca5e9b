import { rScript } from "@priorwork/report/r-script";
import { ENGINE_VERSION, fit, parseAnalysis } from "@priorwork/stats";
import { eachFile } from "./each-file";

/** Prints an R script that checks an analysis. Returns the exit code. */
export const script = (file: string): Promise<number> =>
  eachFile(
    [file],
    (input) => rScript(parseAnalysis(input), fit(input), `${file}, as fitted by Priorwork ${ENGINE_VERSION}`),
    {
      named: false,
    },
  );
