// Loaded before a command, to report the process's peak resident memory in kB as it exits.
import process from "node:process";

addEventListener("unload", () => console.error(`peak ${process.resourceUsage().maxRSS}`));
