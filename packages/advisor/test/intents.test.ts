import { describeEdit, finish, planSteps } from '@taintplan/model'
import { describe, expect, test } from 'vitest'
import { intentSchema, resilience } from '../src/index.ts'
import {
  advised,
  cluster,
  daemonSet,
  deployment,
  EVERYTHING,
  equal,
  exists,
  idOf,
  inZone,
  job,
  karpenterPool,
  needs,
  node,
  on,
  plan,
  poolsOf,
  running,
  SETTLE,
  simulated,
  statefulSet,
  taintPool,
  tolerating,
} from './support.ts'

const API = idOf('api')
const GENERAL = [node('general-1'), node('general-2')]
const GPU = node('gpu-1', ['gpu=true:NoSchedule'])
const steps = ({ plan: proposed }) =>
  planSteps(proposed).map((step) => step.map(({ edit }) => describeEdit(edit).replaceAll('shop/', '')))
const effect = ({ sideEffects }, type) => sideEffects.find((each) => each.type === type)
const titles = ({ proposals }) => proposals.map(({ title }) => title)

describe('make this run there', () => {
  test('ranks the narrowest toleration first, the control plane after it, and removing the taint last', () => {
    const head = node('head-1', ['node-role.kubernetes.io/control-plane:NoSchedule'])
    const snapshot = cluster([
      head,
      GPU,
      node('twice-1', ['a:NoSchedule', 'b:NoExecute']),
      running(deployment('api'), undefined),
    ])
    const advice = advised(snapshot, { type: 'run', workload: API })
    expect(titles(advice)).toEqual([
      'Tolerate gpu=true:NoSchedule',
      'Tolerate a=*:NoSchedule and b=*:NoExecute',
      'Tolerate node-role.kubernetes.io/control-plane=*:NoSchedule',
      'Remove gpu=true:NoSchedule from pool gpu, for every workload',
    ])
    expect(poolsOf(simulated(snapshot, advice.proposals[0].plan).after, API)).toEqual(['gpu'])
    expect(effect(advice.proposals[0], 'opens')).toMatchObject({ pools: ['gpu'], workloads: [API] })
  })

  test('for a pool, also offers the selector that sends the pods there', () => {
    const snapshot = cluster([GENERAL, GPU, deployment('api')])
    const [permit, send] = advised(snapshot, { type: 'run', workload: API, pool: 'gpu' }).proposals
    expect(steps(permit)).toEqual([['Let Deployment/api tolerate gpu=true:NoSchedule']])
    expect(poolsOf(simulated(snapshot, send.plan).after, API)).toEqual(['gpu', 'gpu'])
  })

  test.each([
    ['room', deployment('api', needs({ cpu: '20' })), undefined, 'Insufficient cpu'],
    ['a selector', deployment('api', on('general')), 'gpu', "didn't match Pod's node affinity/selector"],
  ])('says so when the obstacle is %s', (_, workload, pool, words) => {
    const advice = advised(cluster([GENERAL, GPU, workload]), { type: 'run', workload: API, pool })
    expect(advice).toMatchObject({ status: 'blocked', proposals: [], message: expect.stringContaining(words) })
  })

  test('says which Pending pod a StatefulSet will not replace by itself', () => {
    const snapshot = cluster([GPU, running(statefulSet('db'), undefined)])
    const [best] = advised(snapshot, { type: 'run', workload: idOf('db', 'StatefulSet') }).proposals
    expect(best.title).toBe('Tolerate gpu=true:NoSchedule')
    expect(best.sideEffects.at(-1).message).toContain('Delete shop/db-0 by hand')
  })

  test('never tolerates a cordon', () => {
    const cordoned = node('a-1', ['node.kubernetes.io/unschedulable:NoSchedule'], { spec: { unschedulable: true } })
    const advice = advised(cluster([cordoned, deployment('api')]), { type: 'run', workload: API })
    expect(advice).toMatchObject({ status: 'blocked', message: expect.stringContaining('waited out') })
  })

  test('counts a pool that can grow from zero', () => {
    const pool = karpenterPool('ml', { taints: [{ key: 'ml', effect: 'NoSchedule' }] })
    const full = running(deployment('api', needs({ cpu: '6' })), 'a-1', undefined)
    expect(titles(advised(cluster([node('a-1'), pool, full]), { type: 'run', workload: API }))[0]).toBe(
      'Tolerate ml=*:NoSchedule',
    )
  })

  test('gives a DaemonSet every node that it selects', () => {
    const snapshot = cluster([GENERAL, GPU, node('spot-1', ['spot:NoExecute']), daemonSet('agent')])
    const id = idOf('agent', 'DaemonSet')
    const [best] = advised(snapshot, { type: 'run', workload: id }).proposals
    expect(poolsOf(simulated(snapshot, best.plan).after, id)).toEqual(['general', 'general', 'gpu', 'spot'])
  })

  test('has nothing to add for a workload that runs, and names a team rule that a proposal breaks', () => {
    const snapshot = cluster([GENERAL, GPU, deployment('api')])
    expect(advised(snapshot, { type: 'run', workload: API }).status).toBe('already')
    const policies = [{ rule: 'pool-only-for', pool: 'gpu', workloads: ['ml/*'] }]
    const [best] = advised(snapshot, { type: 'run', workload: API, pool: 'gpu' }, plan(), { policies }).proposals
    expect(best.sideEffects[0].message).toContain('Breaks a team rule')
  })
})

describe('dedicate a pool', () => {
  const NODES = [GENERAL, node('ml-1'), node('ml-2')]
  const TRAINER = idOf('trainer')
  const wish = { type: 'dedicate', pool: 'ml', workloads: [TRAINER] }
  const trainer = running(deployment('trainer'), 'general-1', 'ml-1')
  const api = running(deployment('api'), 'general-2', 'ml-2')

  test('offers both designs, and to move the strangers out', () => {
    const snapshot = cluster([NODES, trainer, api, daemonSet('agent')])
    const [selector, selectorAndMove, taints] = advised(snapshot, wish).proposals
    expect(steps(selector)).toEqual([
      [
        'Let DaemonSet/agent tolerate dedicated=ml:NoSchedule',
        'Let Deployment/trainer tolerate dedicated=ml:NoSchedule',
        'Set node selector pool=ml on Deployment/trainer',
      ],
      ['Taint pool ml with dedicated=ml:NoSchedule'],
    ])
    expect(taints.added.map(({ op }) => op)).not.toContain('set-node-selector')
    for (const proposal of [selectorAndMove, taints]) {
      const { after } = simulated(snapshot, proposal.plan)
      expect([poolsOf(after, TRAINER), poolsOf(after, API)]).toEqual([
        ['ml', 'ml'],
        ['general', 'general'],
      ])
      expect(poolsOf(after, idOf('agent', 'DaemonSet'))).toHaveLength(4)
      expect(proposal.summary.harm).toBe(false)
    }
  })

  test('moves the strangers first when they hold the room', () => {
    const big = needs({ cpu: '5' })
    const snapshot = cluster([
      GENERAL,
      node('ml-1'),
      running(deployment('trainer', big), 'general-1'),
      running(deployment('api', big), 'ml-1'),
    ])
    const [best] = advised(snapshot, wish).proposals
    const { after } = simulated(snapshot, best.plan)
    expect([poolsOf(after, TRAINER), poolsOf(after, API)]).toEqual([['ml'], ['general']])
  })

  test('uses the taint that the pool has, and names who can still enter', () => {
    const snapshot = cluster([GENERAL, GPU, deployment('trainer'), deployment('api', tolerating(EVERYTHING))])
    const [best] = advised(snapshot, { ...wish, pool: 'gpu' }).proposals
    expect(best.added.map(({ op }) => op)).toEqual(['tolerate', 'set-node-selector'])
    expect(best.sideEffects[0]).toMatchObject({
      workloads: [API],
      message: expect.stringContaining('can still enter'),
    })
  })

  test('says when the pool is too small, or dedicated already', () => {
    const small = cluster([GENERAL, node('ml-1', [], { cpu: '1' }), deployment('trainer', needs({ cpu: '2' }))])
    expect(advised(small, wish)).toMatchObject({ status: 'blocked', message: expect.stringContaining(TRAINER) })
    const done = cluster([
      GENERAL,
      GPU,
      deployment('trainer', { ...on('gpu'), ...tolerating(exists('gpu')) }),
      deployment('api'),
    ])
    expect(advised(done, { ...wish, pool: 'gpu' }).status).toBe('already')
  })

  test('refuses names that match nothing', () => {
    const snapshot = cluster([NODES, trainer])
    expect(() => advised(snapshot, { ...wish, pool: 'none' })).toThrow('no pool is named')
    expect(() => advised(snapshot, { type: 'dedicate', pool: 'ml', namespaces: ['none'] })).toThrow(
      'no workload matches',
    )
    expect(intentSchema.safeParse({ ...wish, taint: 'node.kubernetes.io/unschedulable:NoSchedule' }).success).toBe(
      false,
    )
  })
})

describe('keep them running', () => {
  const taint = taintPool('general', 'retire:NoExecute')
  const objects = [
    GENERAL,
    node('new-1'),
    running(deployment('api'), 'general-1'),
    running(deployment('web'), 'general-2'),
    daemonSet('agent'),
  ]

  test('puts the tolerations of the chosen and the agents in a step before the taint', () => {
    const [best] = advised(cluster(objects), { type: 'keep', workloads: [API] }, plan(taint)).proposals
    expect(steps(best)).toEqual([
      ['Let DaemonSet/agent tolerate retire=*:NoExecute', 'Let Deployment/api tolerate retire=*:NoExecute'],
      ['Taint pool general with retire:NoExecute'],
    ])
    expect(new Set(simulated(cluster(objects), best.plan).evictions.map(({ workload }) => workload))).toEqual(
      new Set([idOf('web')]),
    )
  })

  test('replaces a toleration of the plan that comes too late', () => {
    const late = { op: 'tolerate', workload: API, toleration: exists('retire', 'NoExecute', 60) }
    const [best] = advised(cluster(objects), { type: 'keep', workloads: [API] }, plan(taint, late)).proposals
    expect(best.plan.edits).not.toContainEqual(late)
    expect(simulated(cluster(objects), best.plan).evictions.filter(({ workload }) => workload === API)).toEqual([])
  })

  test('says that a running Job cannot be kept', () => {
    const advice = advised(
      cluster([GENERAL, running(job('run'), 'general-1')]),
      { type: 'keep', namespaces: ['shop'] },
      plan(taint, SETTLE),
    )
    expect(advice).toMatchObject({ status: 'blocked', message: expect.stringContaining('Let it finish') })
  })
})

describe('rename a taint', () => {
  const trainer = running(deployment('trainer', { ...on('gpu'), ...tolerating(equal('gpu', 'true')) }), 'gpu-1')
  const renamed = (to, ...more) => advised(cluster([GENERAL, GPU, trainer, more]), { type: 'rename', from: 'gpu', to })

  test('tolerates both, adds the new, lifts the old, and then tidies up', () => {
    expect(steps(renamed('accelerator:NoSchedule').proposals[0])).toEqual([
      ['Let Deployment/trainer tolerate accelerator=*:NoSchedule'],
      ['Taint pool gpu with accelerator:NoSchedule'],
      ['Remove taint gpu=true:NoSchedule from pool gpu'],
      ['Remove toleration gpu=true:NoSchedule from Deployment/trainer'],
    ])
  })

  test('changes a value in one write', () => {
    expect(renamed('gpu=a100:NoSchedule').proposals[0].added.map(({ op }) => op)).toEqual([
      'tolerate',
      'taint',
      'untolerate',
    ])
  })

  test('to NoExecute keeps a pod that was there before the old taint, and says what that opens', () => {
    const [best] = renamed('gpu=true:NoExecute', running(deployment('api'), 'gpu-1')).proposals
    expect(best.summary.counts.evicted).toBe(0)
    expect(effect(best, 'opens')).toMatchObject({ workloads: [API], pools: ['gpu'] })
  })

  test('is blocked by pods that no rollout reaches', () => {
    const db = statefulSet('db', tolerating(exists('gpu')), { updateStrategy: { type: 'OnDelete' } })
    expect(renamed('gpu=true:NoExecute', running(db, 'gpu-1'))).toMatchObject({
      status: 'blocked',
      message: expect.stringContaining('StatefulSet/db'),
    })
  })

  test('refuses a taint that is unknown or ambiguous', () => {
    expect(() => renamed('a:NoSchedule', node('b-1', ['gpu=false:NoSchedule']))).toThrow('name one of them')
    expect(() => advised(cluster(GENERAL), { type: 'rename', from: 'gpu', to: 'a:NoSchedule' })).toThrow(
      'no node or pool has',
    )
  })
})

test('least privilege keeps the taints in use, and leaves agents alone', () => {
  const wide = tolerating(EVERYTHING)
  const snapshot = cluster([
    GENERAL,
    GPU,
    node('spot-1', ['spot:NoSchedule']),
    running(deployment('api', wide), 'gpu-1', 'general-1'),
    daemonSet('agent', wide),
  ])
  const [best] = advised(snapshot, { type: 'least-privilege' }).proposals
  expect(steps(best)).toEqual([
    ['Let Deployment/api tolerate gpu=true:NoSchedule', 'Remove toleration * from Deployment/api'],
  ])
  expect(effect(best, 'closes')).toMatchObject({ pools: ['spot'] })
})

test('resilience says what goes down with each zone and pool, and for how long', () => {
  const nodes = [node('general-1', [], inZone('a')), node('general-2', [], inZone('b')), node('gpu-1', [], inZone('b'))]
  const workloads = [
    running(deployment('api'), 'general-1', 'general-2'),
    running(deployment('solo'), 'general-1'),
    running(deployment('trainer', on('gpu')), 'gpu-1'),
    daemonSet('agent'),
  ]
  const snapshot = cluster([nodes, workloads])
  expect(finish(resilience(snapshot, 1))).toMatchObject({ losses: [{ name: 'a' }], remaining: 3 })
  const { losses, remaining } = finish(resilience(snapshot))
  expect(remaining).toBeUndefined()
  const byName = Object.fromEntries(losses.map((loss) => [`${loss.type} ${loss.name}`, loss]))
  expect(Object.keys(byName)).toEqual(['zone a', 'zone b', 'pool general', 'pool gpu'])
  // 50 s to notice the node, and the default toleration of 300 s.
  expect(byName['zone a'].casualties).toMatchObject([
    { workload: idOf('solo'), down: { untilSeconds: expect.toSatisfy((at) => at >= 350 && at < 400) } },
  ])
  expect(byName['pool gpu'].sentence).toBe('If pool gpu is lost, 1 workload stays down.')
})

test('resilience names what it could not take into account, once for all losses', () => {
  const nodes = [node('general-1', [], inZone('a')), node('general-2', [], inZone('b'))]
  const byOther = (name, where) => running(deployment(name, { schedulerName: 'volcano' }), where)
  const { caveats } = finish(resilience(cluster([nodes, byOther('one', 'general-2'), byOther('two', 'general-1')])))
  expect(caveats.filter(({ id }) => id === 'other-scheduler')).toMatchObject([
    { workloads: [idOf('one'), idOf('two')] },
  ])
})
