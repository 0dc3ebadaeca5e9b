// `priorwork serve` or `demo` under npm. npm passes a signal only to its shell, which dies of it and tells nobody.
const shell = process.ppid;
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, "SIGTERM");
}, 200).unref();

await import("../apps/cli/dist/priorwork.js");
