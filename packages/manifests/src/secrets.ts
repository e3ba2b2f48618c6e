import { type FileOrigin, isRecord, type Path, type RawObject } from '@taintplan/model'
import { type ParsedSpan, parseSpan } from './read/object-at.ts'
import { scanObjects } from './read/objects.ts'
import { lineFeedsBefore } from './text/lines.ts'
import { type TextFile, WINDOW_BYTES } from './text/text-file.ts'

export const isSecret = (object: RawObject): boolean => object.kind === 'Secret'

/** Line numbers, both included. */
export interface LineRange {
  readonly first: number
  readonly last: number
}

const SIGN = /kind["']?\s*:\s*["']?Secret|secretGenerator/
const DEEPEST_SECRET = 4

/** Secrets in a value, as it is or in a List or a wrapper, and the literals that a kustomization makes them from. */
export function secretPaths(value: unknown, path: Path = []): Path[] {
  if (path.length > DEEPEST_SECRET) return []
  if (Array.isArray(value)) return value.flatMap((item, index) => secretPaths(item, [...path, index]))
  if (!isRecord(value)) return []
  // Deeper down, `kind: Secret` with no data only refers to one.
  const holdsData = isSecret(value) && (path.length === 0 || 'data' in value || 'stringData' in value)
  if (holdsData || value.kind === 'SecretList' || path.at(-2) === 'secretGenerator') return [path]
  return Object.entries(value).flatMap(([key, child]) => secretPaths(child, [...path, key]))
}

/** The lines of a span that hold a Secret, its comments included. */
export function secretLinesIn(origin: FileOrigin, { text, document }: ParsedSpan): LineRange[] {
  const lineAt = (offset: number) => origin.line + lineFeedsBefore(text, offset)
  if (isSecretSpan(origin, document.value)) return [{ first: origin.line, last: lineAt(text.length - 1) }]
  return secretPaths(document.value).map((path) => {
    const { start, end } = document.rangeOf(path)
    return { first: lineAt(start), last: lineAt(end) }
  })
}

/** Whether the span is nothing but Secrets. */
export function isSecretSpan(origin: FileOrigin, value: unknown): boolean {
  const only = Array.isArray(value) && value.length === 1 ? value[0] : value
  return origin.implied?.kind === 'Secret' || secretPaths(only)[0]?.length === 0
}

const mayHoldSecrets = (file: TextFile) => file.shows(file.size <= WINDOW_BYTES ? /secret/i : SIGN)

/** One for each span that holds a Secret. It reads the whole file again, if that shows any sign of one. */
export function originsOfSecrets(file: TextFile): FileOrigin[] {
  if (!mayHoldSecrets(file)) return []
  const spans = new Map<number, FileOrigin>()
  Array.from(
    scanObjects(file, (object, origin) => {
      if (secretPaths(object).length > 0) spans.set(origin.start, origin)
    }),
  )
  return [...spans.values()]
}

export const secretLinesOf = (file: TextFile): LineRange[] =>
  originsOfSecrets(file).flatMap((origin) => secretLinesIn(origin, parseSpan(file, origin)))

export const isHidden = (ranges: readonly LineRange[], line: number): boolean =>
  ranges.some(({ first, last }) => first <= line && line <= last)
