import { lineFeedsBefore, type Range, splitLines } from '../text/lines.ts'
import type { TextFile } from '../text/text-file.ts'
import type { ByteSplice } from '../types.ts'

/** Whole lines that differ, with their line ends, and the lines around them. */
export interface LineChange {
  /** The number of the first line that is removed, or that the added ones go before. */
  readonly line: number
  readonly removed: readonly string[]
  readonly added: readonly string[]
  readonly before: readonly string[]
  readonly after: readonly string[]
  /** Whether some of those lines are too long to be shown whole. */
  readonly isClipped: boolean
}

const CONTEXT_LINES = 3
/** How far to look for line ends: nearby first, and never far, since a compact dump is one line of any length. */
const REACHES = [2 * 1024, 256 * 1024]

interface Block extends Range {
  readonly splices: ByteSplice[]
  readonly isClipped: boolean
}

/** The start of the line that holds an offset, or of one that many lines above it. */
function lineStartAbove(file: TextFile, at: number, lines: number): number | undefined {
  for (const reach of REACHES) {
    const from = Math.max(file.start, at - reach)
    const parts = file.unitText(from, at).split('\n')
    if (parts.length > lines + 1 || from === file.start)
      return at - parts.slice(-lines - 1).join('\n').length * file.unit
  }
  return undefined
}

/** Just after that many line ends. */
function lineEndBelow(file: TextFile, at: number, lines: number): number | undefined {
  for (const reach of REACHES) {
    const parts = file.unitText(at, at + reach).split('\n', lines + 1)
    if (parts.length > lines) return at + (parts.slice(0, lines).join('\n').length + 1) * file.unit
    if (at + reach >= file.size) return file.size
  }
  return undefined
}

function wholeLinesOf(file: TextFile, splice: ByteSplice): Block {
  const start = lineStartAbove(file, splice.start, 0)
  const end = start === undefined ? undefined : lineEndBelow(file, splice.end, 1)
  if (start === undefined || end === undefined) return { ...splice, splices: [splice], isClipped: true }
  return { start, end, splices: [splice], isClipped: false }
}

function blocksOf(file: TextFile, splices: readonly ByteSplice[]): Block[] {
  const blocks: Block[] = []
  for (const block of splices.map((splice) => wholeLinesOf(file, splice))) {
    const last = blocks.at(-1)
    if (!last || last.end <= block.start) blocks.push(block)
    else blocks.splice(-1, 1, { ...last, end: block.end, splices: [...last.splices, ...block.splices] })
  }
  return blocks
}

function changeOf(file: TextFile, { start, end, splices, isClipped }: Block, line: number): LineChange {
  let [patched, copied] = ['', start]
  for (const splice of splices) {
    patched += file.text(copied, splice.start) + file.decode(splice.bytes)
    copied = splice.end
  }
  // To git, the byte-order mark is part of the first line.
  const mark = file.text(0, file.start)
  const lead = start === file.start ? mark : ''
  const removed = splitLines(lead + file.text(start, end))
  const added = splitLines(lead + patched + file.text(copied, end))
  if (isClipped) return { line, removed, added, before: [], after: [], isClipped }
  const same: string[] = []
  while (removed.length > 0 && removed.at(-1) === added.at(-1)) {
    same.unshift(...removed.splice(-1))
    added.pop()
  }
  const first = lineStartAbove(file, start, CONTEXT_LINES) ?? start
  const last = lineEndBelow(file, end, CONTEXT_LINES) ?? lineEndBelow(file, end, 1) ?? end
  const before = first < start ? splitLines((first === file.start ? mark : '') + file.text(first, start)) : []
  const after = [...same, ...splitLines(file.text(end, last))].slice(0, CONTEXT_LINES)
  return { line, removed, added, before, after, isClipped: after.length === 0 && end < file.size }
}

export function lineChangesOf(file: TextFile, splices: readonly ByteSplice[]): LineChange[] {
  let [line, counted] = [1, file.start]
  return blocksOf(file, splices).map((block) => {
    for (const piece of file.pieces(counted, block.start)) line += lineFeedsBefore(piece, Number.POSITIVE_INFINITY)
    counted = block.start
    return changeOf(file, block, line)
  })
}
