/** The listeners stay, because Ctrl-C arrives twice under npm: from the terminal, and passed on. */
export function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });
}
