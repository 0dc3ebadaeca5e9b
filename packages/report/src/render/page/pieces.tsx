import { drawChart } from "../../charts/chart";
import type { Grid, Piece, Span, Titled } from "../typeset";
import { MathMl } from "./formula";

const TAGS = { strong: "strong", emphasis: "em", code: "code" } as const;

function SpanView({ span }: { span: Span }) {
  switch (span.kind) {
    case "math":
      return <MathMl tex={span.tex} />;
    case "link":
      return (
        <a href={span.href} rel="noreferrer">
          {span.text}
        </a>
      );
    case "reference":
      return <a href={`#${span.target.anchor}`}>{span.text}</a>;
    case "text": {
      const Tag = span.style && TAGS[span.style];
      return Tag ? <Tag>{span.text}</Tag> : span.text;
    }
  }
}

const words = (spans: Span[]) => spans.map((span, index) => <SpanView key={index} span={span} />);

const Caption = ({ label, title, anchor }: Titled) => (
  <figcaption id={anchor}>
    <strong>{label}.</strong> {title}
  </figcaption>
);

const Note = ({ note }: { note?: Span[] }) => note && <p className="document-note">{words(note)}</p>;

/** What may be wider than the page scrolls, by keyboard too. */
const SCROLLING = { className: "document-scroll", role: "group", tabIndex: 0 };

function TableView({ caption, columns, rows, note }: Grid) {
  const numeric = (index: number) => columns[index]?.numeric || undefined;
  return (
    <figure>
      {caption && <Caption {...caption} />}
      <div {...SCROLLING} aria-label={caption?.label}>
        <table aria-labelledby={caption?.anchor}>
          <thead>
            <tr>
              {columns.map(({ heading }, index) => (
                <th key={index} scope="col" data-numeric={numeric(index)}>
                  {words(heading)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ group, cells }, line) => (
              <tr key={line}>
                {cells.map((cell, index) =>
                  index === 0 ? (
                    <th
                      key={index}
                      scope="row"
                      colSpan={group ? columns.length : undefined}
                      data-numeric={!group && numeric(0) ? true : undefined}
                    >
                      {words(cell)}
                    </th>
                  ) : (
                    <td key={index} data-numeric={numeric(index)}>
                      {words(cell)}
                    </td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Note note={note} />
    </figure>
  );
}

function FigureView({ caption, chart, note }: Extract<Piece, { kind: "figure" }>) {
  const { drawing, width, height } = drawChart(chart, { id: `${caption.anchor}_plot`, title: caption.title });
  return (
    <figure>
      <Caption {...caption} />
      <div {...SCROLLING} aria-label={caption.label}>
        <svg viewBox={`0 0 ${width} ${height}`}>{drawing}</svg>
      </div>
      <Note note={note} />
    </figure>
  );
}

export function PieceView({ piece }: { piece: Piece }) {
  switch (piece.kind) {
    case "heading": {
      const Tag = ({ 1: "h2", 2: "h3", 3: "h4" } as const)[piece.level];
      return (
        <Tag id={piece.anchor}>
          <span>{piece.number}</span> {piece.title}
        </Tag>
      );
    }
    case "paragraph":
      return <p>{words(piece.spans)}</p>;
    case "quotation":
      return (
        <blockquote>
          {piece.paragraphs.map((text, index) => (
            <p key={index} dir="auto">
              {text}
            </p>
          ))}
        </blockquote>
      );
    case "list": {
      const Tag = piece.ordered ? "ol" : "ul";
      return (
        <Tag>
          {piece.items.map((item, index) => (
            <li key={index}>{words(item)}</li>
          ))}
        </Tag>
      );
    }
    case "references":
      return (
        <ul className="document-references">
          {piece.entries.map(({ target, spans }) => (
            <li key={target.anchor} id={target.anchor}>
              <span>{target.label}</span> <span>{words(spans)}</span>
            </li>
          ))}
        </ul>
      );
    case "definitions":
      return (
        <dl>
          {piece.entries.map(({ term, meaning }, index) => (
            <div key={index}>
              <dt>{words(term)}</dt>
              <dd>{words(meaning)}</dd>
            </div>
          ))}
        </dl>
      );
    case "callout":
      return (
        <div role="note" className="document-callout" data-tone={piece.tone}>
          <strong>{piece.title}</strong>
          <p>{words(piece.spans)}</p>
        </div>
      );
    case "formula":
      return (
        <div className="document-formula" id={piece.target?.anchor}>
          <div {...SCROLLING} aria-label="Formula">
            <MathMl tex={piece.tex} display="block" />
          </div>
          {piece.target?.label}
        </div>
      );
    case "table":
      return <TableView {...piece} />;
    case "figure":
      return <FigureView {...piece} />;
  }
}
