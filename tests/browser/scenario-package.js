// Builds `.valkyrie` packages for the browser tests and the benchmark.
import { crc32, deflateRawSync } from "node:zlib";

/** Returns the little-endian encoding of 16-bit `values`. @param {number[]} values */
const encodeWords = (values) => Buffer.from(Uint16Array.from(values).buffer);
/** Splits a 32-bit `value` into its low and high words. @param {number} value */
const splitWords = (value) => [value & 0xffff, value >>> 16];

/** Returns a ZIP archive of `files`, by path. Node.js has no ZIP writer. @param {Record<string, string | Buffer>} files */
export function buildPackage(files) {
  const [entries, directory] = /** @type {Buffer[][]} */ ([[], []]);
  for (const [path, content] of Object.entries(files)) {
    const [name, data, offset] = [Buffer.from(path), deflateRawSync(content), Buffer.concat(entries).length];
    const fields = [20, 0, 8, 0, 33, ...[crc32(content), data.length, Buffer.byteLength(content)].flatMap(splitWords), name.length, 0];
    entries.push(encodeWords([0x4b50, 0x0403, ...fields]), name, data);
    directory.push(encodeWords([0x4b50, 0x0201, 20, ...fields, 0, 0, 0, 0, 0, ...splitWords(offset)]), name);
  }
  const [entryBytes, directoryBytes, count] = [Buffer.concat(entries), Buffer.concat(directory), Object.keys(files).length];
  return Buffer.concat([entryBytes, directoryBytes, encodeWords([0x4b50, 0x0605, 0, 0, count, count, ...[directoryBytes.length, entryBytes.length].flatMap(splitWords), 0])]);
}
