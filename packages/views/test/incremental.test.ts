import { podsByNode, podsByWorkload, workloadsById } from '@taintplan/model'
import { generateCluster } from '@taintplan/testkit'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { search } from '../src/index.ts'
import { graph, read, run } from './cluster.ts'

const cluster = read(generateCluster({ nodes: 40, shape: 'many-small' }))
const node = fc.constantFrom(...cluster.nodes.map(({ name }) => name))
const workload = fc.constantFrom(...cluster.workloads.slice(1).map(({ id }) => id))
const edit = fc.oneof(
  node.map((node) => ({ op: 'cordon', node })),
  node.map((node) => ({ op: 'taint', node, taint: 'broken:NoExecute' })),
  workload.map((workload) => ({ op: 'tolerate', workload, toleration: { key: 'spot', operator: 'Exists' } })),
  workload.map((workload) => ({ op: 'set-node-selector', workload, nodeSelector: { pool: 'general-b' } })),
  workload.map((workload) => ({ op: 'restart', workload })),
  fc.constant({ op: 'taint', pool: 'general-c', taint: 'old:NoExecute' }),
)

/** The same state in new lists, for which nothing is known yet. */
const afresh = (state) => ({
  ...state,
  nodes: [...state.nodes],
  pods: [...state.pods],
  workloads: [...state.workloads],
})

const idsBy = (index) => Object.fromEntries([...index].map(([key, pods]) => [key, pods.map(({ id }) => id).sort()]))

function figures(simulated) {
  const { columns, lines } = graph(simulated, { workloadsBy: 'namespace' })
  const byId = (cards, figure) => Object.fromEntries(cards.map((card) => [card.id, figure(card)]))
  return {
    placed: byId(columns[0].cards, ({ tally }) => tally.placed),
    pools: byId(columns[2].cards, ({ pods, meters }) => ({ pods, meters })),
    tolerated: lines.flatMap(({ id, kind }) => (kind === 'tolerated' ? id : [])).sort(),
    found: ['new', 'APP-1', 'team-2 01'].map((query) => search(simulated, { query }).total),
  }
}

test('what is derived from the state before a plan equals what is worked out afresh', () => {
  const holds = (edits) => {
    const simulated = run(cluster, ...edits)
    const { after } = simulated.outcome
    const fresh = afresh(after)
    const byNode = ({ pods }) =>
      [...cluster.nodes, ...after.nodes, {}].map(({ name }) => [name, podsByNode(pods).get(name) ?? []])
    expect(idsBy(byNode(after))).toEqual(idsBy(byNode(fresh)))
    expect(after.pods).toEqual([...podsByWorkload(after.pods)].flatMap(([, own]) => own))
    expect(idsBy(podsByWorkload(after.pods))).toEqual(idsBy(podsByWorkload(fresh.pods)))
    for (const each of fresh.workloads) expect(workloadsById(after.workloads).get(each.id)).toBe(each)
    expect(figures(simulated)).toEqual(figures(run(fresh)))
  }
  fc.assert(fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), holds), { seed: 1, numRuns: 40 })
})

test('search counts what a plain scan of the names counts', () => {
  const simulated = run(cluster, { op: 'taint', pool: 'general-c', taint: 'old:NoExecute' })
  const { pods } = simulated.outcome.after
  for (const query of ['-new-', '00001', '-NEW-2']) {
    const matching = pods.filter(({ id }) => id.includes(query.toLowerCase()))
    expect(matching.length).toBeGreaterThan(0)
    expect(search(simulated, { query }).total).toBe(matching.length)
  }
})
