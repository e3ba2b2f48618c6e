import { compareText, type Origin, type Problem } from '@taintplan/model'
import { sameData } from '../fields/same-data.ts'
import { withDrift } from './drift.ts'
import type { Entry } from './entry.ts'

/** One object, as the files and the cluster give it together. */
export interface Combined {
  readonly entry: Entry
  /** The copy that a cluster holds, which may be the same entry. */
  readonly running?: Entry
  readonly warnings: readonly Problem[]
}

interface Copies {
  files: Entry[]
  live?: Entry
  combined?: Combined
}

export function whereIs(origin: Origin): Omit<Problem, 'message'> {
  if (origin.type === 'cluster') return {}
  return origin.type === 'file' ? { file: origin.file, line: origin.line } : { file: origin.root }
}

export function definedTwice(what: string, unused: Origin, used: Origin): Problem {
  const { file, line } = whereIs(used)
  const place = [file ?? 'the cluster', line].filter(Boolean).join(':')
  return { ...whereIs(unused), message: `${what} is defined more than once; the one at ${place} is used` }
}

const isRendered = ({ origin }: Entry) => Number(origin.type === 'rendered')

/** The last one wins, as with `kubectl apply`, unless an earlier one is rendered or fuller. */
const best = (entries: readonly Entry[]) =>
  entries.toSorted((a, b) => isRendered(a) - isRendered(b) || a.fullness - b.fullness).at(-1)

/** A snapshot stands for its cluster. What it took from files gives way to a file. */
function combine({ files: all, live }: Copies, inSnapshot: (entry: Entry) => boolean): Combined | undefined {
  const files = all.every(inSnapshot) ? all : all.filter((each) => each.stored || !inSnapshot(each))
  const [dumped, written] = [files.filter(({ stored }) => stored), files.filter(({ stored }) => !stored)]
  const cluster = live ?? best(dumped.filter(inSnapshot))
  const running = cluster ?? best(dumped)
  const declared = best(written) ?? (cluster && best(dumped.filter((each) => !inSnapshot(each))))
  const entry = declared ?? running
  if (!entry) return undefined
  const unused = files.filter((each) => each !== declared && each !== running && isRendered(each) === isRendered(entry))
  const twice = entry.policy ? unused.filter((each) => !sameData(withoutPlace(each), withoutPlace(entry))) : unused
  const warnings = twice.map(({ ref, origin }) => definedTwice(`${ref.kind} ${ref.name}`, origin, entry.origin))
  return { entry: declared && running ? withDrift(declared, running) : entry, running, warnings }
}

const withoutPlace = ({ policy }: Entry) => ({ ...policy?.item, place: undefined })

const definedBy = ({ drafts, pools = [] }: Entry) => [
  ...drafts.map(({ workload }) => workload.id),
  ...pools.map(({ pool }) => pool.name),
]

/** Every copy of every object but owned pods, by key. */
export class ObjectStore {
  /** The names of the files that `taintplan snapshot` wrote. */
  readonly snapshotFiles = new Set<string>()
  readonly #inSnapshot = ({ origin }: Entry) => origin.type === 'file' && this.snapshotFiles.has(origin.file)
  readonly #copies = new Map<string, Copies>()
  #sorted: Copies[] | undefined
  #all: readonly Combined[] | undefined

  /** Returns whether anything differs from before. */
  put(entry: Entry): boolean {
    let copies = this.#copies.get(entry.key)
    if (!copies) {
      copies = { files: [] }
      this.#copies.set(entry.key, copies)
      this.#sorted = undefined
    }
    if (entry.origin.type === 'cluster') {
      if (sameData(copies.live, entry)) return false
      copies.live = entry
    } else copies.files.push(entry)
    copies.combined = this.#all = undefined
    return true
  }

  /** Returns the cluster's copy, if there was one. */
  remove(key: string): Entry | undefined {
    const copies = this.#copies.get(key)
    const live = copies?.live
    if (!copies || !live) return undefined
    copies.live = copies.combined = this.#all = undefined
    if (copies.files.length === 0) {
      this.#copies.delete(key)
      this.#sorted = undefined
    }
    return live
  }

  /** Replaces each entry by what `update` makes of it. */
  revise(update: (entry: Entry) => Entry): void {
    for (const copies of this.#copies.values()) {
      const [files, live] = [copies.files.map(update), copies.live && update(copies.live)]
      if (live === copies.live && files.every((entry, index) => entry === copies.files[index])) continue
      Object.assign(copies, { files, live, combined: undefined })
      this.#all = undefined
    }
  }

  get(key: string): Combined | undefined {
    const copies = this.#copies.get(key)
    return copies && this.#combined(copies)
  }

  /** In an order that does not depend on the order of arrival. It is the same list until one of them changes. */
  all(): readonly Combined[] {
    this.#all ??= this.#combineAll()
    return this.#all
  }

  #combineAll(): Combined[] {
    this.#sorted ??= [...this.#copies].sort(([a], [b]) => compareText(a, b)).map(([, copies]) => copies)
    const all = this.#sorted.map((copies) => this.#combined(copies)).filter((each) => each !== undefined)
    // Documents such as Terraform files have no identity, so a snapshot's copy is known by what it defines.
    const documents = this.snapshotFiles.size > 0 ? all.filter(({ entry }) => entry.key.startsWith('~')) : []
    const inFiles = new Set(documents.flatMap(({ entry }) => (this.#inSnapshot(entry) ? [] : definedBy(entry))))
    const isCopy = ({ entry }: Combined) => this.#inSnapshot(entry) && definedBy(entry).some((id) => inFiles.has(id))
    const copies = new Set(documents.filter(isCopy))
    return copies.size > 0 ? all.filter((each) => !copies.has(each)) : all
  }

  #combined(copies: Copies): Combined | undefined {
    copies.combined ??= combine(copies, this.#inSnapshot)
    return copies.combined
  }
}
