import { existsSync } from 'node:fs'
import type { ContextInfo, FollowStatus } from '@taintplan/cluster'
import type { ExportSources } from '@taintplan/exporter'
import { SnapshotBuilder } from '@taintplan/formats'
import { createLocator, type Excerpt, fingerprintOf, type SkippedFile, type SourceFile } from '@taintplan/manifests'
import type { Place, Problem, Rejection, Snapshot } from '@taintplan/model'
import type { Config } from './config.ts'
import { exportSources } from './export-sources.ts'
import type { Inputs, LoadOptions } from './inputs.ts'
import type { UsedFile } from './read-files.ts'
import { clusterFacts, type InputsRead, readInputs, type Sink } from './read-inputs.ts'
import type { Recorder } from './recorder.ts'

type Built = ReturnType<SnapshotBuilder['build']>

export interface FollowHandlers {
  readonly signal: AbortSignal
  /** Something that scheduling reads has changed. `snapshot` shows it after the next `refresh`. */
  onChange(): void
  onStatus(status: FollowStatus): void
}

/** Inputs that have been read: their Snapshot, and the way back from any part of it to its source. */
export class Workspace {
  readonly config: Config
  readonly sources: ExportSources
  /** It takes as much memory as the Snapshot, so it is kept only where a cluster can change that. */
  readonly #builder: SnapshotBuilder | undefined
  readonly #read: InputsRead
  readonly #changes: EventTarget
  readonly #locator = createLocator()
  #built: Built

  /** A broken file adds nothing but its problem. `recorder` is shown the objects as they are read. */
  static async load(inputs: Inputs, options: LoadOptions = {}, recorder?: Recorder): Promise<Workspace> {
    const builder = new SnapshotBuilder({ defaultNamespace: inputs.namespace, customKinds: inputs.config.kinds })
    const changes = new EventTarget()
    let loaded = false
    const noteChange = (changed: boolean) => changed && loaded && changes.dispatchEvent(new Event('change'))
    const sink: Sink = {
      put(object, origin) {
        const result = builder.put(object, origin)
        noteChange(result.changed)
        recorder?.put(object, origin)
        return result
      },
      remove(ref) {
        noteChange(builder.remove(ref))
        recorder?.remove(ref)
      },
      markSnapshot: (file) => builder.markSnapshot(file),
    }
    const read = await readInputs(inputs, sink, options)
    const { halfRead, problems } = read.files
    if (halfRead.length === 0) {
      loaded = true
      return new Workspace(inputs, builder, read, changes)
    }
    const isHalfRead = (file?: string) => halfRead.some(({ name }) => name === file)
    const files = inputs.found.files.filter(({ name }) => !isHalfRead(name))
    const rest = await Workspace.load({ ...inputs, found: { ...inputs.found, files } }, options)
    rest.#read.files.problems.push(...problems.filter(({ file }) => isHalfRead(file)))
    return rest
  }

  private constructor(inputs: Inputs, builder: SnapshotBuilder, read: InputsRead, changes: EventTarget) {
    this.config = inputs.config
    this.sources = exportSources(inputs, read)
    this.#builder = read.live && builder
    this.#read = read
    this.#changes = changes
    this.#built = this.#build(builder, clusterFacts(read).takenAt)
  }

  #build(builder: SnapshotBuilder, takenAt: number | undefined): Built {
    return builder.build({
      ...clusterFacts(this.#read),
      takenAt,
      features: this.config.features ?? {},
      locate: (place) => this.locate(place),
    })
  }

  get snapshot(): Snapshot {
    return this.#built.snapshot
  }

  get context(): ContextInfo | undefined {
    return this.#read.live?.cluster.context
  }

  get files(): ReadonlyMap<string, UsedFile> {
    return this.#read.files.used
  }

  get skipped(): readonly SkippedFile[] {
    return this.#read.files.skipped
  }

  /** Input that could not be read at all. */
  get problems(): readonly Problem[] {
    return [...this.#read.files.problems, ...this.#built.problems]
  }

  get warnings(): readonly Problem[] {
    return this.#built.warnings
  }

  /** Input that was read, but that Kubernetes would refuse. */
  rejections({ workloads, nodes, pools }: Snapshot = this.snapshot): Problem[] {
    const holders = [...workloads, ...nodes, ...pools.map((pool) => pool.definition), this.#built]
    const rejections: Rejection[] = holders.flatMap((holder) => holder?.rejections ?? [])
    return rejections.map(({ place, message }) => ({
      ...this.locate(place),
      message: `${place.object.kind} ${place.object.name}: ${message}`,
    }))
  }

  follow({ signal, onChange, onStatus }: FollowHandlers): void {
    this.#changes.addEventListener('change', onChange, { signal })
    this.#read.live?.reading.follow({ signal, onStatus })
  }

  /** Takes in what the watches have brought. */
  refresh(): void {
    if (this.#builder) this.#built = this.#build(this.#builder, Date.now())
  }

  locate(place: Place | undefined): { file?: string; line?: number } {
    if (place?.origin.type === 'rendered') return { file: place.origin.root }
    if (place?.origin.type !== 'file') return {}
    const { origin, path } = place
    const file = this.#unchanged(origin.file)
    return { file: origin.file, line: file ? this.#locator.lineOf(file, origin, path) : origin.line }
  }

  excerpt({ origin, path }: Place): Excerpt | undefined {
    if (origin.type !== 'file') return undefined
    const file = this.#unchanged(origin.file)
    return file && this.#locator.excerpt(file, origin, path)
  }

  /** Users edit their files while the page is open, and an origin's offsets then point at other text. */
  #unchanged(name: string): SourceFile | undefined {
    const used = this.files.get(name)
    return used && existsSync(used.file.path) && fingerprintOf(used.file) === used.fingerprint ? used.file : undefined
  }
}
