// Starts Deno's Jupyter kernel and runs code in it.
//
// The kernel sometimes sends a cell's output after its `idle` status, and nbclient then drops it.
// So outputs are filed under the request that they answer, whenever they come.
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
  /** Runs code. The list of its messages can still grow until {@link settle} returns. */
  execute(code: string, seconds: number): Promise<readonly Message[]>;
  /** Waits for outputs that are late. */
  settle(): Promise<void>;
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
  const sockets: Socket[] = [], answers = new Map<string, Message[]>();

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
      const [header, parent, , content] = frames.slice(start, start + 4).map((frame) =>
        JSON.parse(frame.toString())
      );
      answers.get(parent.msg_id)?.push({ type: header.msg_type, content });
    }
  }

  async function request(type: string, content: object): Promise<Message[]> {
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
    answers.set(id, []);
    await sockets[0]!.send(["<IDS|MSG>", signature, ...parts]).catch(() => {
      throw new KernelError("the kernel stopped");
    });
    return answers.get(id)!;
  }

  const kernel: Kernel = {
    async execute(code: string, seconds: number): Promise<Message[]> {
      const messages = await request("execute_request", {
        code,
        silent: false,
        store_history: true,
        user_expressions: {},
        allow_stdin: false,
        stop_on_error: true,
      });
      const find = (type: string) => messages.find((message) => message.type === type)?.content;
      await until(() => find("execute_reply"), seconds);
      if (find("execute_reply")!.status === "ok") return messages;
      const { ename, evalue } = find("error") ?? find("execute_reply")!;
      throw new KernelError(`${ename}: ${evalue}`);
    },
    async settle(): Promise<void> {
      const last = await kernel.execute("0", START_SECONDS);
      await until(() => last.some(({ type }) => type === "execute_result"), START_SECONDS);
      await sleep(150);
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
      return [...answers.values()].flat().some(({ type }) => type === "status");
    }, START_SECONDS);
    return kernel;
  } catch (error) {
    await kernel[Symbol.asyncDispose]();
    throw error;
  }
}
