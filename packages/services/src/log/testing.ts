import { log } from ".";

/** Collects what is logged at any level, without the time, until `stop`. */
export function readLog() {
  const lines: Record<string, unknown>[] = [];
  const { level } = log;
  const write = process.stderr.write.bind(process.stderr);
  log.level = "debug";
  process.stderr.write = (text: string | Uint8Array) => {
    if (typeof text !== "string" || !text.startsWith('{"level"')) return write(text);
    const { time: _time, ...line } = JSON.parse(text);
    lines.push(line);
    return true;
  };
  return {
    lines,
    stop: (): void => {
      log.level = level;
      process.stderr.write = write;
    },
  };
}
