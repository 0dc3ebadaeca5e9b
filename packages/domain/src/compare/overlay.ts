/** Densities on one axis. A curve is `null` outside the range that it was computed on. */
export type Overlay<Name extends string> = {
  x: number[];
  earlier: Drawn<Name>;
  later: Drawn<Name>;
  /** The curves that are one distribution on both sides. */
  shared: Name[];
};

type Drawn<Name extends string> = Partial<Record<Name, (number | null)[]>>;
type Computed<Name extends string> = ({ x: number[] } & Partial<Record<Name, number[]>>) | undefined;

function heightAt(x: number[], y: number[], at: number): number | null {
  const next = x.findIndex((value) => value >= at);
  if (x[next] === at) return y[next] ?? null;
  const [x0, x1, y0, y1] = [x[next - 1], x[next], y[next - 1], y[next]];
  if (x0 === undefined || x1 === undefined || y0 === undefined || y1 === undefined) return null;
  return y0 + ((y1 - y0) * (at - x0)) / (x1 - x0);
}

/** Finer than any screen, and a third of the bytes. */
const rounded = (height: number | null) => height && Number(height.toPrecision(5));

/** Two results' curves on the points of both, so that neither loses a narrow peak. */
export function overlayOf<Name extends string>(
  names: Name[],
  isShared: (name: Name) => boolean,
  earlier: Computed<Name>,
  later: Computed<Name>,
): Overlay<Name> | undefined {
  const x = [...new Set([...(earlier?.x ?? []), ...(later?.x ?? [])])].sort((one, other) => one - other);
  if (x.length === 0) return undefined;
  function resample(computed: Computed<Name>) {
    const drawn: Drawn<Name> = {};
    for (const name of names) {
      const y = computed?.[name];
      if (computed && y) drawn[name] = x.map((at) => rounded(heightAt(computed.x, y, at)));
    }
    return drawn;
  }
  return { x, earlier: resample(earlier), later: resample(later), shared: names.filter(isShared) };
}
