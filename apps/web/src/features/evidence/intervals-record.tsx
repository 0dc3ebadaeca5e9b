import { formatStated } from "@priorwork/domain/wording";
import { type Arm, formatFigure } from "@priorwork/stats/schema";
import { Table } from "@/ui/table";

/** Recorded figures by interval. Any other kind of figures is whole in its few words, and gives nothing. */
export function IntervalsRecord({ label, arm }: { label: string; arm: Arm | null | undefined }) {
  if (!arm || !("cuts" in arm)) return null;
  const { cuts, events, exposure } = arm;
  return (
    <Table label={`${label}, by interval`}>
      <thead>
        <tr>
          <th scope="col">{label}</th>
          {["Events", "Exposure", "Event rate"].map((heading) => (
            <th key={heading} scope="col" data-numeric>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {exposure.map((time, index) => (
          <tr key={index}>
            <th scope="row">
              {cuts[index - 1] ?? 0} to {cuts[index] ?? "the end"}
            </th>
            <td data-numeric>{events[index]}</td>
            <td data-numeric>{formatStated(time)}</td>
            <td data-numeric>{time > 0 ? formatFigure((events[index] ?? 0) / time) : "None at risk"}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
