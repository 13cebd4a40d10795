// Loaded before a command, to report the process's peak resident memory in kB as it exits.
import process from "node:process";

addEventListener("unload", () => {
  // Linux's `maxRSS` starts from that of the parent process.
  const kB = Deno.build.os === "linux"
    ? Deno.readTextFileSync("/proc/self/status").match(/VmHWM:\s*(\d+)/)![1]
    : process.resourceUsage().maxRSS;
  console.error(`peak ${kB}`);
});
