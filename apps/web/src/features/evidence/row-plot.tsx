"use client";

import { RowDrawing, type Rows, rowsHeight } from "@priorwork/report/charts";
import { useSize } from "@/ui/charts/use-size";

const NARROWEST = 620;

/** A table whose rows each have a mark on one shared axis. */
export function RowPlot(props: Rows) {
  const [ref, size] = useSize();
  return (
    <div ref={ref} style={{ minHeight: rowsHeight(props.rows), overflowX: "auto", contain: "inline-size" }}>
      {size && <RowDrawing {...props} width={Math.max(size.width, NARROWEST)} />}
    </div>
  );
}
