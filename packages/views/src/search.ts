import {
  count,
  differingPositions,
  joinLists,
  nodesByPool,
  type Pod,
  podsByWorkload,
  type Selection,
  shortName,
} from '@taintplan/model'
import { searchText, sum, workloadsWith } from './listing.ts'
import { type Scene, type Simulated, sceneAt } from './scene.ts'
import { taintSites } from './taints.ts'
import { textIndex } from './text-index.ts'

export interface SearchHit {
  readonly selection: Selection
  readonly label: string
  readonly detail: string
}

export interface SearchResult {
  /** The best few of each kind. */
  readonly hits: readonly SearchHit[]
  readonly total: number
}

const HITS_PER_KIND = 8
/** A query that matches more than this is not a whole name. */
const MOST_RANKED = 10_000

const wordsOf = (query: string) => query.split(/\s+/).filter(Boolean)

const podsWith = textIndex((pods?: readonly Pod[]) => pods?.map(({ id }) => id).join(' ') ?? '')

/** Those that may have the word. The lists from before the plan are indexed, so no edit has them read again. */
function candidates({ before, snapshot }: Scene, word: string) {
  const [was, now] = [podsByWorkload(before.pods).slots, podsByWorkload(snapshot.pods).slots]
  const positions = new Set([...podsWith(was, word), ...differingPositions(was, now)])
  return {
    workloads: workloadsWith(before.workloads, word).flatMap((position) => snapshot.workloads[position] ?? []),
    pods: joinLists([...Int32Array.from(positions).sort()].map((position) => now[position] ?? [])),
  }
}

function searcher(query: string) {
  const escaped = wordsOf(query).map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  const patterns = escaped.map((word) => new RegExp(word, 'i'))
  const wholeName = new RegExp(`(^|/)${escaped.at(-1)}($|[=:])`, 'i')
  return <T>(all: readonly T[], textOf: (item: T) => string, describe: (item: T) => SearchHit) => {
    const found = all.filter((item) => patterns.every((pattern) => pattern.test(textOf(item))))
    const exact = found
      .slice(0, MOST_RANKED)
      .filter((item) => wholeName.test(textOf(item)))
      .slice(0, HITS_PER_KIND)
    const best = [...new Set([...exact, ...found.slice(0, HITS_PER_KIND)])].slice(0, HITS_PER_KIND)
    return { hits: best.map(describe), total: found.length, exact: exact.length > 0 }
  }
}

/** Looks in the cluster as the plan leaves it. Kinds in which a whole name matches come first. */
export function search(simulated: Simulated, { query = '' }: { query?: string }): SearchResult {
  if (query.trim() === '') return { hits: [], total: 0 }
  const scene = sceneAt(simulated, undefined)
  const { pools, nodes } = scene.snapshot
  const longest = wordsOf(query).reduce((a, b) => (b.length > a.length ? b : a))
  const { workloads, pods } = candidates(scene, longest)
  const find = searcher(query)
  const hit = (kind: Selection['kind'], id: string, detail: string, label = id) => ({
    selection: { kind, id },
    label,
    detail,
  })
  const kinds = [
    find(workloads, searchText, (each) => hit('workload', each.id, each.kind, shortName(each))),
    find(
      pools,
      ({ name }) => name,
      ({ name }) => hit('pool', name, `Pool of ${count(nodesByPool(nodes).get(name)?.length ?? 0, 'node')}`),
    ),
    find(
      [...taintSites(scene).values()],
      ({ id }) => id,
      (site) => hit('taint', site.id, `Taint on ${count(site.nodes.length, 'node')}`),
    ),
    find(
      nodes,
      ({ name }) => name,
      ({ name, pool }) => hit('node', name, `Node in ${pool}`),
    ),
    find(
      pods,
      ({ id }) => id,
      ({ id, nodeName }) => hit('pod', id, nodeName ? `Pod on ${nodeName}` : 'Pod with no node'),
    ),
  ].sort((a, b) => Number(b.exact) - Number(a.exact))
  return { hits: kinds.flatMap(({ hits }) => hits), total: sum(kinds, ({ total }) => total) }
}
