import { type FileOrigin, InputError, isRecord, type Path, type RawObject } from '@taintplan/model'
import { FILE_LIMITS, mebibytes } from '../limits.ts'
import { syntaxOf } from '../syntaxes.ts'
import { located, TextError } from '../text/errors.ts'
import { matchAt } from '../text/lines.ts'
import type { TextFile } from '../text/text-file.ts'
import type { ObjectHandler } from '../types.ts'
import { yamlValue } from '../yaml/value.ts'
import { type DocumentSpan, type ItemSpans, type Scan, type Span, spanText } from './span.ts'
import { splitJson } from './split-json.ts'
import { splitYaml } from './split-yaml.ts'

type Implied = FileOrigin['implied']

/** A smaller List costs little to parse whole, so the faintest sign of an anchor is enough. */
const SMALL_BYTES = 32 * 1024
const PERHAPS_ANCHOR = /[\s[{,]&[^\s&]/
const ANCHOR = /[:-] +&[\w-]+\s/
/** How much of the progress the first pass stands for. */
const SPLITTING_SHARE = 0.2
const BYTES_BETWEEN_YIELDS = 256 * 1024

const hasKind = (value: unknown): boolean => isRecord(value) && typeof value.kind === 'string'

function isList(object: RawObject): boolean {
  return String(object.kind).endsWith('List') && (Array.isArray(object.items) || object.items === null)
}

/** The items of a PodList, as the API server sends it, have no kind of their own. */
function impliedBy({ apiVersion, kind }: RawObject): Implied {
  if (typeof apiVersion !== 'string' || typeof kind !== 'string' || kind === 'List') return undefined
  return { apiVersion, kind: kind.slice(0, -'List'.length) }
}

/** kubectl prints `kind: List` after the items, so a dump that was cut short is still good YAML, but has no kind. */
function isCutShort(object: RawObject): boolean {
  const kind = object.kind ?? ''
  const lacksKind = typeof kind === 'string' && kind !== 'List' && 'List'.startsWith(kind)
  return lacksKind && typeof object.apiVersion === 'string' && Object.hasOwn(object, 'items')
}

class ObjectReader {
  private readonly file: TextFile
  private readonly onObject: ObjectHandler

  constructor(file: TextFile, onObject: ObjectHandler) {
    this.file = file
    this.onObject = onObject
  }

  /** Yields the offset that it has reached. */
  *document(document: DocumentSpan): Scan<void> {
    const { items } = document
    const list = items && this.isSplittable(document) ? this.listAround(document, items) : undefined
    if (!items || !list) return this.whole(document, yamlValue)
    const implied = impliedBy(list)
    const within = items.dashed ? [0] : []
    for (const span of items.spans) {
      const value = this.parse(span, yamlValue)
      const item = items.dashed && Array.isArray(value) ? value[0] : value
      if (isList(list) || hasKind(item)) this.emit(item, span, within, implied)
      yield span.end
    }
  }

  whole(span: Span, parse: (text: string) => unknown): void {
    const value = this.parse(span, (text) => {
      const parsed = parse(text)
      if (!isRecord(parsed) || !isCutShort(parsed)) return parsed
      throw new TextError(CUT_SHORT, text.length)
    })
    if (!Array.isArray(value)) this.emit(value, span, [], undefined)
    else for (const [index, item] of value.entries()) if (hasKind(item)) this.emit(item, span, [index], undefined)
  }

  /** Items that may share anchors must be parsed together. */
  private isSplittable({ start, end, items }: DocumentSpan): boolean {
    if (end - start <= SMALL_BYTES) return !PERHAPS_ANCHOR.test(this.file.unitText(start, end))
    if (!items?.dashed || end - start > FILE_LIMITS.objectBytes) return true
    return !this.file.shows(ANCHOR, start, end)
  }

  /** The document without its items, if it is a List. A bare JSON array has nothing around them. */
  private listAround(document: DocumentSpan, items: ItemSpans): RawObject | undefined {
    const before = spanText(this.file, { ...document, end: items.start })
    const after = spanText(this.file, { ...document, start: items.end })
    let list: unknown
    try {
      list = yamlValue(before + (items.dashed ? '' : '[]') + after)
    } catch (error) {
      if (!(error instanceof TextError)) throw error
      if (document.end - document.start <= FILE_LIMITS.objectBytes) return undefined
      throw this.faultAfter(items, `the list around the items is broken (${error.message}): is the file cut short?`)
    }
    if (!isRecord(list)) return {}
    if (isCutShort(list) && document.end - document.start > SMALL_BYTES) throw this.faultAfter(items, CUT_SHORT)
    return isList(list) ? list : undefined
  }

  private faultAfter(items: ItemSpans, message: string): InputError {
    return new InputError(message, { file: this.file.name, line: items.spans.at(-1)?.line })
  }

  private parse(span: Span, parse: (text: string) => unknown): unknown {
    const text = spanText(this.file, span)
    return located(text, { file: this.file.name, line: span.line }, () => parse(text))
  }

  private emit(value: unknown, span: Span, within: Path, implied: Implied): void {
    if (!isRecord(value)) return
    if (isList(value)) {
      const items = Array.isArray(value.items) ? value.items : []
      for (const [index, item] of items.entries()) this.emit(item, span, [...within, 'items', index], impliedBy(value))
      return
    }
    const { start, end, line } = span
    const origin: FileOrigin = { type: 'file', file: this.file.name, start, end, line, within }
    if (implied && !hasKind(value)) this.onObject({ ...implied, ...value }, { ...origin, implied })
    else this.onObject(value, origin)
  }
}

const CUT_SHORT = 'the items are not followed by "kind: List", as kubectl prints it: the dump is cut short'

function* scaled<T>(scan: Scan<T>, factor: number): Scan<T> {
  for (;;) {
    const step = scan.next()
    if (step.done) return step.value
    yield step.value * factor
  }
}

function* documentsOf(file: TextFile): Scan<DocumentSpan[]> {
  const looksLikeJson = matchAt(/\s*[{[]/y, file.unitText(file.start, file.start + 1024), 0) !== undefined
  return (looksLikeJson ? yield* splitJson(file) : undefined) ?? (yield* splitYaml(file))
}

/**
 * Two passes: the first finds where documents and items lie, and the second parses them one at a time. So a List's
 * kind is known before its items, and a dump that is cut short is refused before any of it is handed over.
 */
export function* scanObjects(file: TextFile, onObject: ObjectHandler): Scan<void> {
  if (file.size > FILE_LIMITS.fileBytes) {
    throw new InputError(`is larger than the limit of ${mebibytes(FILE_LIMITS.fileBytes)}`, { file: file.name })
  }
  const reader = new ObjectReader(file, onObject)
  const syntax = syntaxOf(file)
  if (syntax) return reader.whole({ start: file.start, end: file.size, line: 1 }, (text) => syntax(text).value)
  let reported = 0
  for (const document of yield* scaled(documentsOf(file), SPLITTING_SHARE)) {
    for (const offset of chained(reader.document(document), document.end)) {
      if (offset - reported < BYTES_BETWEEN_YIELDS) continue
      reported = offset
      yield file.size * SPLITTING_SHARE + offset * (1 - SPLITTING_SHARE)
    }
  }
}

function* chained(scan: Scan<void>, last: number): Scan<void> {
  yield* scan
  yield last
}
