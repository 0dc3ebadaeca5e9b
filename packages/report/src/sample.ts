import {
  bullets,
  callout,
  code,
  definitions,
  type Document,
  emphasis,
  figure,
  formula,
  link,
  math,
  paragraph,
  quotation,
  reference,
  references,
  section,
  signatures,
  steps,
  strong,
  table,
  tex,
  text,
} from "./model";
import { around, CHARTS, times } from "./sample-charts";

export const HASH = "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08";

export const ALPHABETS = {
  Latin: "Łódź, Györ, İzmir, Đà Nẵng",
  Greek: "Θεσσαλονίκη, τ² and σ",
  Cyrillic: "Київ, Новосибирск",
  Signs: "≤ ≥ ≈ ∝ ∞ ± × → ∈",
  Chinese: "北京协和医院，臺灣大學",
  Japanese: "東京の病院、カルテ",
  Korean: "서울대학교 병원",
  Thai: "โรงพยาบาล",
  Hindi: "एम्स, चरण",
  Emoji: "🙂 🧪",
  Hebrew: "בית חולים בירושלים",
  Arabic: "مستشفى جامعة القاهرة",
};

/** Markup of every format, which must come out as it went in. */
export const MARKUP = String.raw`<b>&amp;</b> ]]> {PAGE} $\alpha$ **x** =1+1`;

const PROSE =
  "This paragraph is synthetic, and is here to fill a page as a rationale would. It runs over several lines, so that the spacing, the breaks and the margins can be judged. A second thought follows the first, and a third follows that, until the paragraph is as long as most are. ";

const formulas = section(
  { id: "model", title: "Model" },
  paragraph(
    text`The precision ${math`\tau = 1/\sigma^2`} gives the weight ${math`\frac{\tau V}{1 + \tau V}`} to
    ${math`\hat\theta_h`}, whose error is ${math`\sqrt{V_h + s^2}`}, about ${math`\bar y`}; the rule is
    ${math`P(\theta > ${0} \mid y) \ge ${0.975}`}. See ${reference("posterior")} and ${reference("guidance")}.`,
  ),
  formula(
    tex`p(\theta \mid y) \propto \prod_{i=1}^{n} f(y_i \mid \theta) \int_0^\infty \frac{1}{\sqrt{2\pi\sigma^2}}
    \exp\left(-\frac{(\theta - \hat\mu)^2}{2\sigma^2}\right) \, d\sigma`,
    "posterior",
  ),
  formula(tex`\theta \sim \sum_{k=1}^{K} w_k \operatorname{Beta}(a_k, b_k), \quad \text{for } w_k \ge 0`),
  section(
    "Settings",
    section(
      "A third level",
      definitions([
        ["Prior", PROSE],
        [math`\tau`, "0.04"],
      ]),
    ),
  ),
);

const tables = section(
  "Tables",
  table({
    id: "wide",
    caption: "A wide table",
    columns: [
      { heading: "Scenario" },
      ...times(10, (index) => ({ heading: `Drift of ${index} points`, numeric: true })),
    ],
    rows: times(3, (row) => [`Scenario ${row + 1}`, ...times(10, (index) => `${row}.${index} (0.1 to 9.9)`)]),
    note: "All figures are synthetic.",
  }),
  table({
    caption: "A long table",
    columns: [{ heading: "Source" }, { heading: "Patients", numeric: true }, { heading: "Finding" }],
    rows: [
      { group: "Borrowed from" },
      ["A hash", "1", code(HASH + HASH)],
      ["W".repeat(60), "2", PROSE],
      ...times(60, (index) => [`Study ${index + 1}`, String(100 + index), "The same endpoint and window."]),
    ],
  }),
);

/** A synthetic document with every kind of block, for tests and the benchmark. Each chapter adds a chart. */
export const sampleDocument = (chapters = CHARTS.length, draft = true): Document => ({
  title: "Analysis plan",
  subtitle: "A synthetic trial, to show each kind of block",
  facts: [["Target", "Response at week 12"]],
  notices: [callout("warning", "Synthetic", "No figure here comes from a study.")],
  stamp: { version: "3", hash: HASH, label: "Amended before unblinding", draft },
  date: "2026-03-01T09:30:00Z",
  sections: [
    section(
      "Text",
      paragraph(text`${strong("Strong")}, ${emphasis("emphasized")} and ${code("coded")} words lead to
      ${reference("model")}, ${reference("wide")} and ${reference("chart-0")}. ${PROSE}`),
      quotation(
        `First line\nSecond line\n  Indented\tby a tab\n\n${MARKUP}\n\nA bell \u0007 and a rune ᚠ. ${HASH.repeat(3)}`,
      ),
      quotation(`${ALPHABETS.Hebrew} (2019), `.repeat(7).trim()),
      bullets(["One point", PROSE]),
      steps(["First step", "Second step"]),
      callout("note", "How to read this", PROSE),
      table({
        caption: "Alphabets",
        columns: [{ heading: "Script" }, { heading: "Names" }],
        rows: Object.entries(ALPHABETS),
      }),
    ),
    formulas,
    tables,
    ...times(chapters, (index) =>
      section(
        `Chapter ${index + 1}`,
        paragraph(PROSE.repeat(2)),
        figure({
          id: `chart-${index}`,
          caption: `A chart of ${CHARTS[index % CHARTS.length]!.kind}`,
          chart: CHARTS[index % CHARTS.length]!,
        }),
        index >= CHARTS.length &&
          section(
            "Discussion",
            times(26, () => paragraph(PROSE.repeat(2))),
          ),
      ),
    ),
    section(
      "Signatures",
      signatures([
        { name: "lead@example.org", role: "Lead", meaning: "Approved", signedAt: "2026-03-01 09:30 UTC" },
        { name: "reviewer@example.org", role: "Reviewer", meaning: "Approval requested" },
      ]),
    ),
    section(
      "References",
      references([
        {
          id: "guidance",
          text: text`A synthetic reference. ${link("example.org", "https://example.org/?a=1&b=2")}`,
        },
      ]),
    ),
  ],
});

const FORBIDDEN = "\u0000\u001b\ud800\uffff";
const LONG = `${"Ж".repeat(150)} ${FORBIDDEN} 😀 ${"ש".repeat(150)} ${"漢".repeat(80)}`;
const TALL = "Ж\n".repeat(130);
const pair = [{ heading: "A" }, { heading: "" }];

/** What is empty, endless or unprintable, wherever a user's text can go. Each Ж is shown once. */
export const AWKWARD: Document = {
  ...sampleDocument(),
  subtitle: `${FORBIDDEN} ${PROSE}`,
  facts: [[FORBIDDEN, LONG]],
  stamp: { version: "1", hash: HASH, label: FORBIDDEN, draft: false },
  sections: [
    section(`${"W".repeat(90)}\n${FORBIDDEN}`, section("Empty")),
    section(
      "Blocks",
      [paragraph(""), quotation(""), bullets([]), definitions([]), signatures([]), references([])],
      [paragraph(LONG), quotation(LONG + TALL), bullets(["", LONG, TALL]), callout("note", LONG, TALL)],
      definitions([[LONG, TALL]]),
      table({ caption: FORBIDDEN, columns: pair, rows: [] }),
      table({ caption: PROSE, columns: pair, rows: [[LONG, TALL], { group: LONG }, ["", ""]] }),
      formula(`x${" + y".repeat(80)}`),
      figure({
        caption: FORBIDDEN,
        chart: {
          kind: "intervals",
          axis: { label: FORBIDDEN },
          rows: times(70, (centre) => ({ series: "prior", label: FORBIDDEN, centre, ...around(centre, 1) })),
        },
      }),
    ),
    section("Last"),
  ],
};
