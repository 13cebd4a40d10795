// Starts Deno's Jupyter kernel and runs code in it.
//
// The kernel can send a cell's output after its `idle` status, where nbclient drops it, and even
// label it as the next cell's. But outputs do keep their order. So each cell is followed by a
// marker, and whatever comes before the marker is the cell's.
import { createHmac } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, type Socket } from "./zmtp.ts";

/** A message from the kernel. */
export interface Message {
  readonly type: string;
  readonly content: Record<string, unknown>;
}

/** A cell failed, hung or killed the kernel. */
export class KernelError extends Error {}

/** A running kernel. Disposing of it kills its process. */
export interface Kernel extends AsyncDisposable {
  /** Runs code, and returns everything that the kernel said about it. */
  execute(code: string, seconds: number): Promise<Message[]>;
}

const START_SECONDS = 60;
const running = new Set<Deno.ChildProcess>();

/** Kills every kernel at once, for a program that has been told to stop. */
export function killKernels(): void {
  for (const process of running) process.kill("SIGKILL");
}

function freePorts(): Record<string, number> {
  const names = ["shell", "iopub", "stdin", "control", "hb"];
  const listeners = names.map(() => Deno.listen({ hostname: "127.0.0.1", port: 0 }));
  const ports = listeners.map(({ addr }, i) => [`${names[i]}_port`, addr.port]);
  for (const listener of listeners) listener.close();
  return Object.fromEntries(ports);
}

/** Starts a kernel in a folder. Its connection file goes in `scratch`. */
export async function startKernel(cwd: string, scratch: string): Promise<Kernel> {
  const key = crypto.randomUUID(), ports = freePorts(), file = join(scratch, "connection.json");
  const address = { ip: "127.0.0.1", transport: "tcp", signature_scheme: "hmac-sha256" };
  await Deno.writeTextFile(file, JSON.stringify({ ...ports, ...address, key }));
  const process = new Deno.Command(Deno.execPath(), {
    args: ["jupyter", "--kernel", "--conn", file],
    cwd,
    env: { NO_COLOR: "1" },
    stdin: "null",
    stdout: "null",
    stderr: "null",
  }).spawn();
  running.add(process);
  const ended = process.status.then(() => running.delete(process));
  const sockets: Socket[] = [], inbox: Message[] = [];

  async function until(isDone: () => unknown, seconds: number, pause: number = 2): Promise<void> {
    const deadline = Date.now() + seconds * 1000;
    while (!await isDone()) {
      if (!running.has(process)) throw new KernelError("the kernel stopped");
      if (Date.now() > deadline) throw new KernelError(`still running after ${seconds} s`);
      await sleep(pause);
    }
  }

  async function listen(socket: Socket): Promise<void> {
    for await (const frames of socket.messages()) {
      const start = frames.findIndex((frame) => frame.toString("latin1", 0, 9) === "<IDS|MSG>") + 2;
      const [header, , , content] = frames.slice(start, start + 4).map((frame) =>
        JSON.parse(frame.toString())
      );
      inbox.push({ type: header.msg_type, content });
    }
  }

  async function request(type: string, content: object): Promise<void> {
    const id = crypto.randomUUID(), date = new Date().toISOString();
    const header = {
      msg_id: id,
      msg_type: type,
      session: key,
      username: "build",
      date,
      version: "5.3",
    };
    const parts = [header, {}, {}, content].map((part) => JSON.stringify(part));
    const signature = createHmac("sha256", key).update(parts.join("")).digest("hex");
    await sockets[0]!.send(["<IDS|MSG>", signature, ...parts]).catch(() => {
      throw new KernelError("the kernel stopped");
    });
  }

  async function run(code: string, seconds: number): Promise<Message["content"]> {
    const options = {
      silent: false,
      store_history: true,
      user_expressions: {},
      allow_stdin: false,
    };
    await request("execute_request", { code, ...options });
    const find = (): number => inbox.findIndex(({ type }) => type === "execute_reply");
    await until(() => find() >= 0, seconds);
    return inbox.splice(find(), 1)[0]!.content;
  }

  const kernel: Kernel = {
    async execute(code: string, seconds: number): Promise<Message[]> {
      const { status, ename, evalue } = await run(code, seconds);
      if (status !== "ok") throw new KernelError(`${ename}: ${evalue}`);
      const marker = crypto.randomUUID();
      const isMarker = ({ type, content }: Message): boolean =>
        type === "execute_result" && JSON.stringify(content).includes(marker);
      await run(`"${marker}"`, seconds);
      await until(() => inbox.some(isMarker), seconds);
      return inbox.splice(0, inbox.findIndex(isMarker) + 1).slice(0, -1);
    },
    async [Symbol.asyncDispose](): Promise<void> {
      if (running.has(process)) process.kill("SIGKILL");
      await ended;
      for (const socket of sockets) socket.close();
    },
  };

  try {
    for (
      const [port, type] of [[ports.shell_port!, "DEALER"], [ports.iopub_port!, "SUB"]] as const
    ) {
      await until(
        () => connect(port, type).then((socket) => sockets.push(socket), () => false),
        START_SECONDS,
        20,
      );
      listen(sockets.at(-1)!);
    }
    // A subscription takes a moment to start, and what is published before then is lost.
    await until(async () => {
      await request("kernel_info_request", {});
      await sleep(30);
      return inbox.some(({ type }) => type === "status");
    }, START_SECONDS);
    return kernel;
  } catch (error) {
    await kernel[Symbol.asyncDispose]();
    throw error;
  }
}
