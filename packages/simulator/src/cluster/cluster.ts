import { addCount, type Namespace, type Pod, remember } from '@taintplan/model'
import { Cohorts } from './cohorts.ts'
import { demandOf } from './demand.ts'
import { type AffinityRule, rulesOf, tagsOf } from './holdings.ts'
import { SelectorIndex } from './label-index.ts'
import type { NodeTable } from './node-table.ts'
import { coversNamespace, type Member, type PodGroup } from './pod-group.ts'
import type { PodIndex } from './pod-index.ts'
import { Room } from './room.ts'
import { Tally } from './tally.ts'
import { changedTenants, priorityOf, replaceTenant, type Tenant, updateTenants } from './tenants.ts'

interface Counter {
  readonly group: PodGroup
  readonly tally: Tally
}

interface Cohort extends Member {
  /**
   * For groups that are counted later: each change's node, and then what it adds to the pods there and to those that
   * stay.
   */
  readonly changes: number[]
  /** None of the pods behind those changes has less. */
  lowestPriority: number
  /** Of the groups that its pods are in. */
  counters: readonly Counter[]
  /** The rules that select its pods, and how many rules had been added when they were looked up. */
  rules: readonly AffinityRule[]
  rulesSeen: number
}

const NO_RULES: readonly AffinityRule[] = []

/** What the scheduler sees: nodes, and the pods bound to them. It records only how it differs from a PodIndex. */
export class Cluster {
  table: NodeTable
  room: Room
  namespaces: readonly Namespace[]
  /** No pod has less, so no pod with this priority can preempt. */
  lowestPriority: number
  readonly #base: PodIndex
  readonly #cohorts = new Cohorts<Cohort>((pod) => ({
    namespace: pod.namespace,
    labels: pod.labels,
    changes: [],
    lowestPriority: Infinity,
    counters: this.#selecting(this.#counters, pod),
    rules: NO_RULES,
    rulesSeen: -1,
  }))
  /** By node. */
  readonly #terminating = new Map<number, number>()
  readonly #tenants = new Map<number, Tenant[]>()
  readonly #onNode = new Map<number, Pod[]>()
  #roomsFrom: { readonly from: number; readonly room: Room }[] = []
  /** By a group's key or by a tag. Each is counted when it is first needed. */
  readonly #tallies = new Map<string, Tally>()
  readonly #counters = new SelectorIndex<Counter>()
  readonly #addedRules = new SelectorIndex<AffinityRule>()

  constructor(base: PodIndex, table: NodeTable, namespaces: readonly Namespace[]) {
    this.#base = base
    this.table = table
    this.room = new Room(table.layout, base.room)
    this.namespaces = namespaces
    this.lowestPriority = base.lowestPriority
    for (const { nodeName } of base.terminating) addCount(this.#terminating, base.layout.position(nodeName), 1)
  }

  moveTo(table: NodeTable): void {
    if (table.layout !== this.table.layout) {
      this.room = new Room(table.layout, this.room)
      this.#roomsFrom = []
    }
    this.table = table
    for (const tally of this.#tallies.values()) tally.forgetViews()
  }

  podsOn(node: number): readonly Pod[] {
    return this.#onNode.get(node) ?? this.#base.onNode[node] ?? []
  }

  terminatingOn(node: number): number {
    return this.#terminating.get(node) ?? 0
  }

  /** A node's pods, the most important first. */
  tenantsOf(node: number): readonly Tenant[] {
    const pods = this.#onNode.get(node)
    return pods
      ? remember(this.#tenants, node, () => changedTenants(this.#base.tenantsOf(node), pods))
      : this.#base.tenantsOf(node)
  }

  add(pod: Pod, node: number): void {
    this.#ownPodsOn(node).push(pod)
    this.lowestPriority = Math.min(this.lowestPriority, priorityOf(pod))
    for (const rule of rulesOf(pod)) {
      if (this.#base.tagged.has(rule.tag) || this.#tallies.has(rule.tag)) continue
      this.tagged(rule.tag)
      this.#addedRules.add(rule.group.home, rule.group.selector, rule)
    }
    this.#record(pod, node, 1)
  }

  remove(pod: Pod, node: number): void {
    const pods = this.#ownPodsOn(node)
    pods.splice(pods.indexOf(pod), 1)
    this.#record(pod, node, -1)
  }

  /** The pod keeps its room, ports and affinity, but topology spread no longer counts it. */
  terminate(pod: Pod, terminating: Pod, node: number): void {
    const pods = this.#ownPodsOn(node)
    pods[pods.indexOf(pod)] = terminating
    const tenants = this.#tenants.get(node)
    if (tenants) replaceTenant(tenants, pod, terminating)
    this.#recount(pod, node, 0, -1)
  }

  #ownPodsOn(node: number): Pod[] {
    return this.#onNode.get(node) ?? remember(this.#onNode, node, () => this.podsOn(node).slice())
  }

  #record(pod: Pod, node: number, sign: number): void {
    const demand = demandOf(pod.spec)
    const nodes = [node]
    const priority = priorityOf(pod)
    this.room.add(demand, nodes, sign)
    for (const { from, room } of this.#roomsFrom) if (priority >= from) room.add(demand, nodes, sign)
    for (const tag of tagsOf(pod)) this.tagged(tag).add(node, sign)
    this.#recount(pod, node, sign, pod.terminating ? 0 : sign)
    const tenants = this.#tenants.get(node)
    if (tenants) updateTenants(tenants, pod, sign)
  }

  /** `staying` leaves out terminating pods. */
  #recount(pod: Pod, node: number, present: number, staying: number): void {
    const cohort = this.#cohorts.of(pod)
    const priority = priorityOf(pod)
    if (present !== staying) addCount(this.#terminating, node, present - staying)
    cohort.changes.push(node, present, staying)
    cohort.lowestPriority = Math.min(cohort.lowestPriority, priority)
    for (const { group, tally } of cohort.counters)
      enter(tally, priority, node, group.countsTerminating ? present : staying)
  }

  /** Those in which this pod counts. */
  talliesOf(pod: Pod): Tally[] {
    const tallies: Tally[] = []
    for (const tag of tagsOf(pod)) tallies.push(this.tagged(tag))
    for (const { group, tally } of this.#cohorts.of(pod).counters) if (isCounted(group, pod)) tallies.push(tally)
    return tallies
  }

  tagged(tag: string): Tally {
    return remember(this.#tallies, tag, () => {
      const tally = new Tally()
      for (const nodes of this.#base.tagged.get(tag) ?? []) for (const node of nodes) tally.add(node, 1)
      return tally
    })
  }

  matching(group: PodGroup): Tally {
    return this.#tallies.get(group.key) ?? this.#count(group)
  }

  #count(group: PodGroup): Tally {
    const tally = new Tally()
    tally.lowestPriority = Infinity
    this.#base.eachIn(group, this.namespaces, ({ sample, nodes }) => {
      if (isCounted(group, sample)) for (const node of nodes) enter(tally, priorityOf(sample), node, 1)
    })
    const counter = { group, tally }
    for (const cohort of this.#cohorts.in(group, this.namespaces)) {
      const { changes, lowestPriority } = cohort
      for (let at = 0; at < changes.length; at += 3) {
        enter(tally, lowestPriority, changes[at] ?? 0, changes[at + (group.countsTerminating ? 1 : 2)] ?? 0)
      }
      cohort.counters = cohort.counters.concat(counter)
    }
    this.#tallies.set(group.key, tally)
    this.#counters.add(group.home, group.selector, counter)
    return tally
  }

  #selecting<T extends { readonly group: PodGroup }>(index: SelectorIndex<T>, pod: Member): T[] {
    return index.selecting(pod).filter(({ group }) => coversNamespace(group, pod.namespace, this.namespaces))
  }

  /** The affinity rules of other pods that select this one. */
  rulesOn(pod: Member): readonly AffinityRule[] {
    const cohort = this.#cohorts.of(pod)
    if (cohort.rulesSeen !== this.#addedRules.size) {
      cohort.rules = this.#selecting(this.#base.rules, pod).concat(this.#selecting(this.#addedRules, pod))
      cohort.rulesSeen = this.#addedRules.size
    }
    return cohort.rules
  }

  /** The room that would be left if every pod below this priority went. */
  roomFrom(priority: number): Room {
    for (const { from, room } of this.#roomsFrom) if (from === priority) return room
    const room = new Room(this.table.layout, this.#base.roomFrom(priority))
    const add = (pods: readonly Pod[], node: number, sign: number) => {
      for (const pod of pods) if (priorityOf(pod) >= priority) room.add(demandOf(pod.spec), [node], sign)
    }
    for (const [node, pods] of this.#onNode) {
      add(this.#base.onNode[node] ?? [], node, -1)
      add(pods, node, 1)
    }
    this.#roomsFrom.push({ from: priority, room })
    return room
  }
}

function enter(tally: Tally, priority: number, node: number, delta: number): void {
  if (delta === 0) return
  tally.lowestPriority = Math.min(tally.lowestPriority, priority)
  tally.add(node, delta)
}

const isCounted = (group: PodGroup, pod: Pod) => group.countsTerminating || !pod.terminating
