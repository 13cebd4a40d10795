// Just enough ZeroMQ (ZMTP 3.0, NULL mechanism, over TCP) to talk to a Jupyter kernel. The npm
// package `zeromq` hangs under Deno, and nbclient would need Python.
import { Buffer } from "node:buffer";

const MORE = 1, LONG = 2, COMMAND = 4;

/** One connection. A message is a list of frames. */
export interface Socket {
  send(frames: readonly (string | Uint8Array)[]): Promise<void>;
  /** Ends when the other side closes the connection. */
  messages(): AsyncGenerator<Buffer[]>;
  close(): void;
}

function frame(body: string | Uint8Array, flags: number): Buffer {
  const bytes = Buffer.from(body), head = Buffer.alloc(bytes.length > 255 ? 9 : 2);
  head[0] = flags | (head.length === 9 ? LONG : 0);
  if (head.length === 9) head.writeBigUInt64BE(BigInt(bytes.length), 1);
  else head[1] = bytes.length;
  return Buffer.concat([head, bytes]);
}

/** Connects to a port on this machine. A SUB socket subscribes to everything. */
export async function connect(port: number, type: "DEALER" | "SUB"): Promise<Socket> {
  const connection = await Deno.connect({ hostname: "127.0.0.1", port });

  async function write(bytes: Uint8Array): Promise<void> {
    while (bytes.length > 0) bytes = bytes.subarray(await connection.write(bytes));
  }

  async function read(length: number): Promise<Buffer> {
    const bytes = Buffer.alloc(length);
    for (let filled = 0; filled < length;) {
      const count = await connection.read(bytes.subarray(filled));
      if (count === null) throw new Deno.errors.UnexpectedEof();
      filled += count;
    }
    return bytes;
  }

  async function readFrame(): Promise<{ flags: number; body: Buffer }> {
    const flags = (await read(1))[0]!;
    const length = flags & LONG ? Number((await read(8)).readBigUInt64BE()) : (await read(1))[0]!;
    return { flags, body: await read(length) };
  }

  const greeting = Buffer.alloc(64);
  greeting.write("\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL", "latin1");
  await write(greeting);
  await read(greeting.length);
  await write(
    frame(`\x05READY\x0bSocket-Type\0\0\0${String.fromCharCode(type.length)}${type}`, COMMAND),
  );
  await readFrame();
  if (type === "SUB") await write(frame("\x01", 0));

  return {
    send: (frames) =>
      write(Buffer.concat(frames.map((body, i) => frame(body, i < frames.length - 1 ? MORE : 0)))),
    async *messages(): AsyncGenerator<Buffer[]> {
      for (let frames: Buffer[] = [];;) {
        const next = await readFrame().catch(() => undefined);
        if (!next) return;
        if (next.flags & COMMAND) continue;
        frames.push(next.body);
        if (next.flags & MORE) continue;
        yield frames;
        frames = [];
      }
    },
    close: () => connection.close(),
  };
}
