import type { Labels, Pod, Workload } from '@taintplan/model'
import { hashText } from '../cluster/node-table.ts'
import { areAlike } from '../cluster/pod-index.ts'
import { Candidate } from '../scheduler/candidate.ts'
import { type ClaimRef, volumeNeeds } from '../scheduler/volumes.ts'
import { isServing } from './budgets.ts'
import { type Census, censusOf, NEW, sameRevision } from './census.ts'
import { History } from './history.ts'
import { Life, type Reason } from './life.ts'
import { deletePod, enqueue } from './lifecycle.ts'
import { declaredRevision, inOrderOfKeeping, type Revision, runningRevision, sameTemplate } from './revision.ts'
import { Roster } from './roster.ts'
import type { World } from './world.ts'

export const ON_DELETE = 'Its update strategy is OnDelete, so a pod gets the new template only when it is deleted.'

/** What sets one pod apart from the others of its revision. */
export interface Identity {
  readonly name?: string
  readonly labels?: Labels
  readonly claims?: readonly ClaimRef[]
  readonly daemonNode?: string
}

/** A workload's controller, with its pods. One is made only for a workload that something happens to. */
export abstract class Keeper {
  readonly world: World
  workload: Workload
  readonly history = new History()
  /** Its pods in the Snapshot. */
  readonly census: Census
  readonly lives: Roster
  revisions: readonly Revision[]
  /** The one that it is rolling out, or else makes more pods from. */
  current: Revision
  /** Whether earlier revisions are to be replaced. */
  rolling: boolean
  removed = false
  /** The pods that it wants in all. */
  wanted = 0
  wantedAtStart = 0
  active = 0
  available = 0
  /** The round of each looping pod that is still to be replaced. */
  readonly loopRounds: number[] = []
  #lastSerial: number

  constructor(world: World, workload: Workload, pods: readonly Pod[]) {
    this.world = world
    this.workload = workload
    const census = censusOf(pods)
    this.revisions = census.revisions.map(({ sample, active, available, terminating }) => {
      const revision = runningRevision(world.snapshot, workload, sample)
      revision.wanted = revision.active = active
      revision.available = available
      revision.terminating = terminating
      this.active += active
      this.available += available
      return revision
    })
    this.census = census
    this.#lastSerial = census.lastSerial
    this.current = this.revisions.find(({ outdated }) => !outdated) ?? this.revisions[0] ?? this.#newRevision()
    // Pods that all differ from the template show drift, which nothing is rolling out.
    this.rolling = !this.current.outdated && this.revisions.some(({ outdated }) => outdated)
    this.lives = new Roster(census, (pod) => this.#adopt(pod))
    this.wanted = this.active
    this.history.wasAllUnready =
      this.available === 0 && pods.some(({ nodeName, terminating }) => nodeName && !terminating)
  }

  #adopt(pod: Pod): Life {
    const life = new Life(pod, this, this.revisions.find((revision) => sameRevision(revision, pod)) ?? this.current)
    life.node = this.world.index.layout.position(pod.nodeName)
    life.available = isServing(pod)
    return life
  }

  #newRevision(): Revision {
    const name = hashText(`${this.workload.id} ${this.revisions.map(({ owner }) => owner?.name)}`).toString(36)
    const revision = declaredRevision(this.world.snapshot, this.workload, name, this.census.pods[0])
    this.revisions = [...this.revisions, revision]
    return revision
  }

  /** Makes and deletes pods as the real controller would now. */
  abstract reconcile(): void

  /** Sets how many pods it wants. */
  abstract scale(replicas: number): void

  /** For a workload that has had no pods yet. */
  start(): void {
    this.scale(this.workload.replicas)
    this.world.dirty.add(this)
  }

  /** For a workload that is no longer declared. */
  remove(): void {
    this.removed = true
    this.history.affected = true
    for (const life of this.lives.all()) deletePod(life, { cause: 'surplus' })
    this.wanted = 0
  }

  /** Takes over an edited declaration. */
  declare(next: Workload, restart: boolean): void {
    const previous = this.workload
    this.workload = next
    const mended = previous.rejections?.length !== next.rejections?.length
    const retemplated = restart || mended || !sameTemplate(previous.template, next.template)
    if (next.replicas !== previous.replicas) {
      this.world.budgets.rescale(next.id, next.replicas)
      this.scale(next.replicas)
    } else if (!retemplated) return
    if (retemplated) this.#roll(restart || mended)
    this.history.affected = true
    this.world.dirty.add(this)
  }

  #roll(anew: boolean): void {
    const earlier = anew
      ? undefined
      : this.revisions.find(({ declared }) => sameTemplate(declared, this.workload.template))
    this.current = earlier ?? this.#newRevision()
    for (const revision of this.revisions) revision.outdated = revision !== this.current
    this.rolling = true
    this.history.retemplated = true
    this.onNewTemplate()
  }

  protected onNewTemplate(): void {}

  /** After one of its pods is marked for deletion. */
  onDeleted(_life: Life, _reason: Reason): void {}

  /** After one of its pods has ended. */
  onGone(_life: Life): void {}

  /** Why earlier pods stay although the template has changed. */
  holdReason(): string | undefined {
    return undefined
  }

  /** Why it has fewer pods than it wants. */
  shortfallReason(): string | undefined {
    const refusal = this.revisions.map((revision) => revision.blueprint().refusal).findLast(Boolean)
    return refusal && `The API server would refuse its pods: ${refusal}.`
  }

  get missing(): number {
    return Math.max(0, this.wanted - this.active)
  }

  get outdated(): number {
    return this.revisions.reduce((sum, { outdated, active }) => sum + (outdated ? active : 0), 0)
  }

  /** A pod of a revision as the API server would store it. */
  draft(revision: Revision, identity: Identity = {}): Pod {
    const { namespace, id } = this.workload
    const { labels, spec, claims } = revision.blueprint()
    const name = identity.name ?? `${revision.owner?.name ?? this.workload.name}${NEW}${this.#lastSerial + 1}`
    return {
      id: `${namespace}/${name}`,
      namespace,
      name,
      workloadId: id,
      owner: revision.owner,
      labels: identity.labels ?? labels,
      spec,
      claims: identity.claims?.map((claim) => claim.name) ?? claims,
      nodeName: undefined,
      daemonNode: identity.daemonNode,
      nominatedNode: undefined,
      phase: 'Pending',
      ready: false,
      terminating: false,
      createdAt: undefined,
      startedAt: undefined,
    }
  }

  candidateFor(
    pod: Pod,
    nodeName?: string,
    claims: readonly ClaimRef[] = pod.claims.map((name) => ({ name })),
  ): Candidate {
    const { snapshot } = this.world
    return new Candidate(
      snapshot,
      nodeName === undefined ? pod : { ...pod, nodeName },
      volumeNeeds(snapshot, pod.namespace, claims),
    )
  }

  /** Stands for any pod of a revision that has no claims of its own. */
  candidateOf(revision: Revision): Candidate {
    revision.candidate ??= this.candidateFor(this.draft(revision), revision.blueprint().nodeName)
    return revision.candidate
  }

  /** Those of its Pending pods that are alike share a Candidate. */
  prepareWaiting(): readonly Life[] {
    const waiting = this.lives.waiting()
    let previous: Life | undefined
    for (const life of waiting) {
      life.candidate = previous && areAlike(previous.pod, life.pod) ? previous.candidate : this.candidateFor(life.pod)
      previous = life
    }
    return waiting
  }

  /** Does nothing if the API server would refuse the pod. */
  protected create(revision: Revision, identity: Identity = {}): Life | undefined {
    const { refusal, nodeName } = revision.blueprint()
    if (refusal) return undefined
    const life = new Life(this.draft(revision, identity), this, revision)
    this.lives.follow(life)
    this.active++
    revision.active++
    revision.leaving = undefined
    const isOwn = identity.labels || identity.claims
    life.candidate = isOwn ? this.candidateFor(life.pod, nodeName, identity.claims) : this.candidateOf(revision)
    life.born = this.world.step
    life.turn = this.history.entrants.length
    life.round = this.loopRounds.pop() ?? 0
    life.blameless = !this.history.affected
    this.#lastSerial++
    enqueue(life)
    return life
  }

  /** Brings a revision to the number of pods that it wants, as a ReplicaSet does. */
  protected fill(revision: Revision): void {
    while (revision.active < revision.wanted) if (!this.create(revision)) break
    while (revision.active > revision.wanted) {
      revision.leaving ??= inOrderOfKeeping(
        this.lives.all().filter((life) => life.revision === revision && life.isActive),
      )
      const life = revision.leaving.pop()
      const replaced = revision.outdated && this.rolling
      if (life?.isActive) deletePod(life, { cause: replaced ? 'restart' : 'surplus' })
    }
  }
}
