import { Buffer } from "node:buffer";

const crlf = (text: string) => text.replaceAll("\n", "\r\n");
const utf16 = (text: string) => Buffer.from(text, "utf16le");

/** The ways that people save or paste the same text. */
export const SAVINGS: Record<string, (text: string) => string | Uint8Array> = {
  "CRLF": crlf,
  "CR": (text) => text.replaceAll("\n", "\r"),
  "a byte-order mark": (text) => `\ufeff${text}`,
  "UTF-16 from PowerShell": (text) => utf16(`\ufeff${crlf(text)}`),
  "UTF-16 without a mark": utf16,
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "tabs": (text) => text.replaceAll(" ", "\t"),
  "padding and empty lines": (text) => `\n ${text.replaceAll("\n", "  \n\n")}`,
  "no final newline": (text) => text.trimEnd(),
  "commas": (text) => text.replaceAll(" ", ", "),
  "non-breaking spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "non-breaking spaces in Windows-1252": (text) =>
    Buffer.from(text.replaceAll(" ", "\xa0"), "latin1"),
  "full-width spaces in EUC-KR": (text) => Buffer.from(text.replaceAll(" ", "\xa1\xa1"), "latin1"),
  "zero-width spaces and true minus signs": (text) =>
    text.replaceAll("\n", "\u200b\n").replaceAll("-", "−"),
  "full-width characters": (text) =>
    text.replace(/\S/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)).replaceAll(
      " ",
      "\u3000",
    ),
};
