import { createHash } from 'node:crypto'
import { closeSync, fstatSync, openSync, readSync } from 'node:fs'
import { InputError } from '@taintplan/model'
import type { SourceFile } from '../types.ts'
import { fileFault } from './errors.ts'
import type { Range } from './lines.ts'

export const WINDOW_BYTES = 1024 * 1024
const FIRST_READ_BYTES = 64 * 1024
const PIECE_BYTES = 64 * 1024
const LONGEST_SIGN_BYTES = 256

/** As for kubectl, a byte-order mark decides, and anything else is UTF-8. */
const MARKS = [
  { mark: 'fffe', unit: 2, swapped: false },
  { mark: 'feff', unit: 2, swapped: true },
  { mark: 'efbbbf', unit: 1, swapped: false },
] as const

/** Reads any part of a file through a window, so that its size does not matter. Offsets are in bytes. */
export class TextFile {
  readonly name: string
  readonly siblings: SourceFile['siblings']
  readonly size: number
  /** Bytes in a code unit. */
  readonly unit: 1 | 2
  /** Just after the byte-order mark. */
  readonly start: number
  private readonly swapped: boolean
  private readonly descriptor: number
  private window = Buffer.alloc(0)
  private held: Range = { start: 0, end: 0 }

  constructor({ name, path, siblings }: SourceFile) {
    this.siblings = siblings
    this.name = name
    try {
      this.descriptor = openSync(path, 'r')
    } catch (error) {
      throw new InputError(fileFault(error), { file: name })
    }
    const stats = fstatSync(this.descriptor)
    if (!stats.isFile()) {
      this.close()
      throw new InputError('is not a regular file', { file: name })
    }
    this.size = stats.size
    const head = this.bytes(0, 3).toString('hex')
    const found = MARKS.find(({ mark }) => head.startsWith(mark))
    this.unit = found?.unit ?? 1
    this.swapped = found?.swapped ?? false
    this.start = (found?.mark.length ?? 0) / 2
  }

  /** Valid only until the next read. */
  bytes(start: number, wantedEnd: number): Buffer {
    const end = Math.min(wantedEnd, this.size)
    if (start >= end) return Buffer.alloc(0)
    if (start < this.held.start || end > this.held.end) this.fill(start, end)
    return this.window.subarray(start - this.held.start, end - this.held.start)
  }

  text(start: number, end: number): string {
    return this.decode(this.bytes(start, end))
  }

  /** One character for each code unit, so that an index gives an offset. Only its ASCII is meaningful. */
  unitText(start: number, end: number): string {
    return this.unit === 1 ? this.bytes(start, end).toString('latin1') : this.text(start, end)
  }

  decode(bytes: Buffer): string {
    if (this.unit === 1) return bytes.toString()
    return (this.swapped ? Buffer.from(bytes.subarray(0, bytes.length & ~1)).swap16() : bytes).toString('utf16le')
  }

  encode(text: string): Buffer {
    const bytes = Buffer.from(text, this.unit === 1 ? 'utf8' : 'utf16le')
    return this.swapped ? bytes.swap16() : bytes
  }

  *windows(start = this.start, end = this.size): Generator<Range> {
    for (let at = start; at < end; at += WINDOW_BYTES) yield { start: at, end: Math.min(at + WINDOW_BYTES, end) }
  }

  /** As `unitText`, in pieces that the garbage collector frees at no cost. Each runs `overlap` bytes into the next. */
  *pieces(start = this.start, end = this.size, overlap = 0): Generator<string> {
    for (let at = start; at < end; at += PIECE_BYTES) yield this.unitText(at, Math.min(at + PIECE_BYTES + overlap, end))
  }

  /** For a pattern whose matches are short. */
  shows(pattern: RegExp, start = this.start, end = this.size): boolean {
    for (const piece of this.pieces(start, end, LONGEST_SIGN_BYTES)) if (pattern.test(piece)) return true
    return false
  }

  /** A small file is known by its content, and a large one by when it was written. */
  fingerprint(): string {
    if (this.size > WINDOW_BYTES) return `${this.size}@${fstatSync(this.descriptor).mtimeMs}`
    return createHash('sha256').update(this.bytes(0, this.size)).digest('hex')
  }

  close(): void {
    closeSync(this.descriptor)
  }

  private fill(start: number, end: number): void {
    // Whoever wants one object reads little, and whoever goes on reading gets more each time.
    const ahead = Math.min(WINDOW_BYTES, Math.max(FIRST_READ_BYTES, 2 * (this.held.end - this.held.start)))
    const length = Math.max(end - start, Math.min(ahead, this.size - start))
    if (this.window.length < length) this.window = Buffer.allocUnsafe(length)
    if (readSync(this.descriptor, this.window, 0, length, start) < length) {
      throw new InputError('the file changed while it was being read', { file: this.name })
    }
    this.held = { start, end: start + length }
  }
}

export function withTextFile<T>(source: SourceFile, use: (file: TextFile) => T): T {
  const file = new TextFile(source)
  try {
    return use(file)
  } finally {
    file.close()
  }
}

export const fingerprintOf = (source: SourceFile): string => withTextFile(source, (file) => file.fingerprint())
