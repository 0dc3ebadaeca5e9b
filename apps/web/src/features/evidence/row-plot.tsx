"use client";

import { RowDrawing, type Rows, rowsHeight } from "@priorwork/report/charts";
import { useSize } from "@/ui/charts/use-size";

const NARROWEST = 620;

/** A table whose rows each have a mark on one shared axis. */
export function RowPlot(props: Rows) {
  const [ref, size] = useSize();
  // A keyboard must be able to scroll it.
  const tabIndex = size && size.width < NARROWEST ? 0 : undefined;
  return (
    <div
      ref={ref}
      tabIndex={tabIndex}
      style={{ minHeight: rowsHeight(props.rows), overflowX: "auto", contain: "inline-size" }}
    >
      {size && <RowDrawing {...props} width={Math.max(size.width, NARROWEST)} />}
    </div>
  );
}
