// `priorwork serve` under npm. npm passes a signal only to its shell, which dies of it and tells nobody.
const shell = process.ppid;
setInterval(() => {
  if (process.ppid !== shell) process.kill(process.pid, "SIGTERM");
}, 200).unref();

process.argv.splice(2, 0, "serve");
await import("../apps/cli/dist/priorwork.js");
