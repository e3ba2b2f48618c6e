import { formatToleration } from '@taintplan/model'
import { expect, test } from 'vitest'
import { admittedSpec, featureState, podRequests, tolerationsOf } from '../src/index.ts'
import { aCluster, aContainer, aWorkload, tolerating } from './builders.ts'

function admit(options, cluster = {}) {
  const workload = aWorkload('web', options)
  const snapshot = aCluster([], [workload], cluster)
  const { tolerations, refusals } = tolerationsOf(snapshot, workload)
  const from = (wanted) =>
    tolerations.filter(({ source }) => source === wanted).map(({ toleration }) => formatToleration(toleration))
  return { from, refusals: refusals.map(({ by }) => by), spec: admittedSpec(snapshot, workload) }
}

const namespace = (settings) => ({ namespaces: [{ name: 'ns', labels: {}, ...settings }] })
const gpu = { containers: [aContainer({ 'nvidia.com/gpu': 1 })] }

test('the default tolerations are added unless an entry has their key, or no key', () => {
  expect(admit().from('DefaultTolerationSeconds')).toHaveLength(2)
  expect(
    admit({ spec: { tolerations: [tolerating('node.kubernetes.io/not-ready', 5)] } }).from('DefaultTolerationSeconds'),
  ).toEqual(['node.kubernetes.io/unreachable=*:NoExecute for 300s'])
  expect(admit({ spec: { tolerations: [{ operator: 'Exists' }] } }).from('DefaultTolerationSeconds')).toEqual([])
})

test('the DaemonSet controller overwrites a time limit', () => {
  const { from, spec } = admit({
    kind: 'DaemonSet',
    spec: { hostNetwork: true, tolerations: [tolerating('node.kubernetes.io/not-ready', 5)] },
  })
  expect(from('DaemonSet controller')).toHaveLength(7)
  expect(spec.tolerations[0]).toEqual(tolerating('node.kubernetes.io/not-ready'))
})

test('a fallback applies only while none is declared', () => {
  const implied = [{ by: 'Yardstick', when: 'fallback', tolerations: [{ operator: 'Exists' }] }]
  expect(admit({ implied }).from('implied')).toEqual(['*'])
  expect(admit({ implied, spec: { tolerations: [tolerating('x')] } }).from('implied')).toEqual([])
})

test("a RuntimeClass's toleration displaces one of the pod's own that it covers", () => {
  const runtimeClasses = [
    {
      name: 'sandbox',
      nodeSelector: { os: 'linux' },
      tolerations: [{ key: 'x', operator: 'Exists' }],
      overhead: { cpu: 250 },
    },
  ]
  const { from, spec } = admit(
    { spec: { runtimeClassName: 'sandbox', tolerations: [tolerating('x', 5)] } },
    { runtimeClasses },
  )
  expect([from('declared'), from('RuntimeClass'), spec.nodeSelector, podRequests(spec)]).toEqual([
    [],
    ['x=*'],
    { os: 'linux' },
    { cpu: 1250 },
  ])
  expect(
    admit({ spec: { runtimeClassName: 'sandbox', nodeSelector: { os: 'windows' } } }, { runtimeClasses }).refusals,
  ).toEqual(['RuntimeClass'])
})

test("a LimitRange fills what neither a request nor the container's own limit gives", () => {
  const limitRanges = [{ namespace: 'ns', requests: { cpu: 300, memory: 64 }, limits: {} }]
  expect(
    podRequests(admit({ spec: { containers: [aContainer({}, { limits: { cpu: 900 } })] } }, { limitRanges }).spec),
  ).toEqual({ cpu: 900, memory: 64 })
})

test('a pod-level limit becomes the request before a LimitRange gives the containers theirs', () => {
  const limitRanges = [{ namespace: 'ns', requests: { memory: 64 }, limits: {} }]
  const spec = { containers: [aContainer()], podResources: { requests: {}, limits: { memory: 4096 } } }
  expect(podRequests(admit({ spec }, { limitRanges }).spec)).toEqual({ memory: 4096 })
})

test('a priority class that the input lacks has the value of the newest pod that names it', () => {
  const web = aWorkload('web', { spec: { priorityClassName: 'high' } })
  const ranAt = (priority) => aWorkload(`p${priority}`, { on: ['n'], spec: { priorityClassName: 'high', priority } })
  const cluster = aCluster([], [ranAt(10), ranAt(99), ranAt(50), web])
  const pods = cluster.pods.map((pod, at) => ({ ...pod, createdAt: [1, 3, 2][at] }))
  expect(admittedSpec({ ...cluster, pods }, web).priority).toBe(99)
})

test('an unknown priority class is refused only where the input lists the classes', () => {
  const priorityClasses = [
    { name: 'system-node-critical', value: 2000001000 },
    { name: 'usual', value: 7, globalDefault: true },
  ]
  expect(admit({}, { priorityClasses }).spec.priority).toBe(7)
  expect(admit({ spec: { priorityClassName: 'nope' } }, { priorityClasses }).refusals).toEqual(['Priority'])
  expect(admit({ spec: { priorityClassName: 'nope' } }).refusals).toEqual([])
})

test('plugins that are off by default act once they are turned on', () => {
  expect(admit({ spec: gpu }).from('ExtendedResourceToleration')).toEqual([])
  expect(
    admit({ spec: gpu }, { features: { ExtendedResourceToleration: true } }).from('ExtendedResourceToleration'),
  ).toEqual(['nvidia.com/gpu=*:NoSchedule'])
  const selecting = { ...namespace({ nodeSelector: { team: 'a' } }), features: { PodNodeSelector: true } }
  expect(admit({}, selecting).spec.nodeSelector).toEqual({ team: 'a' })
  expect(admit({ spec: { nodeSelector: { team: 'b' } } }, selecting).refusals).toEqual(['PodNodeSelector'])
})

test('a whitelist must cover the injected tolerations too', () => {
  const restricted = {
    ...namespace({ defaultTolerations: [tolerating('x')], allowedTolerations: [tolerating('x')] }),
    features: { PodTolerationRestriction: true },
  }
  const { from, refusals } = admit({}, restricted)
  expect(from('PodTolerationRestriction')).toEqual(['x=*:NoExecute', 'node.kubernetes.io/memory-pressure=*:NoSchedule'])
  expect(refusals).toHaveLength(3)
})

test.each([true, false])('running pods show whether ExtendedResourceToleration is on: %s', (on) => {
  const cluster = aCluster([], [aWorkload('web', { on: ['n'], spec: gpu })], {
    features: { ExtendedResourceToleration: on },
  })
  expect(featureState({ ...cluster, features: {} }, 'ExtendedResourceToleration')).toBe(on)
})

test('Lt and Gt are refused before 1.35', () => {
  const spec = { tolerations: [{ key: 'tier', operator: 'Gt', value: '1' }] }
  expect(admit({ spec }, { kubernetesVersion: 'v1.34.3' }).refusals).toEqual(['Validation'])
  expect(admit({ spec }, { kubernetesVersion: 'v1.35.0' }).refusals).toEqual([])
})
