import {
  EMPTY_POD_SPEC,
  EMPTY_SNAPSHOT,
  finish,
  HOSTNAME_LABEL,
  parseResources,
  parseTaint,
  planOf,
  ROLLING_DEPLOYMENT,
  selectorFromLabels,
  workloadId,
  ZONE_LABEL,
} from '@taintplan/model'
import { admittedSpec, simulate, summarize } from '../src/index.ts'

export function aNode(name, { taints = [], labels = {}, zone = 'a', room = {}, ...rest } = {}) {
  const pool = name.replace(/-\d+$/, '')
  return {
    name,
    pool,
    labels: { [HOSTNAME_LABEL]: name, pool, ...(zone && { [ZONE_LABEL]: zone }), ...labels },
    taints: taints.map(parseTaint),
    unschedulable: false,
    ready: true,
    allocatable: parseResources({ cpu: 4, memory: '16Gi', pods: 110, ...room }),
    ...rest,
  }
}

export const aContainer = (requests = {}, more = {}) => ({
  image: 'app:1',
  role: 'main',
  requests: parseResources(requests),
  limits: {},
  ...more,
})

const CONTROLLERS = {
  Deployment: ROLLING_DEPLOYMENT,
  ReplicaSet: { type: 'ReplicaSet' },
  StatefulSet: {
    type: 'StatefulSet',
    update: 'RollingUpdate',
    ordered: true,
    partition: 0,
    firstOrdinal: 0,
    claimTemplates: [],
  },
  DaemonSet: { type: 'DaemonSet', update: 'RollingUpdate', maxSurge: 0, maxUnavailable: 1 },
  Job: { type: 'Job', suspended: false, finished: false, failuresLeft: 6, replacesWhenFailed: false },
  CronJob: { type: 'CronJob', suspended: false },
  Pod: { type: 'Pod', static: false },
  Gang: { type: 'Gang', application: 'app', group: 'group', style: 'Hard' },
}

/** `on` lists the node of each running pod, with `undefined` for a Pending one. Without it, it is only in a file. */
export function aWorkload(
  name,
  { kind = 'Deployment', namespace = 'ns', on, cpu = '1', spec = {}, controller = {}, template = {}, ...rest } = {},
) {
  const labels = { app: name }
  return {
    id: workloadId(namespace, kind, name),
    namespace,
    kind,
    name,
    labels,
    annotations: {},
    controller: { ...CONTROLLERS[kind], ...controller },
    replicas: on?.length ?? 1,
    selector: selectorFromLabels(labels),
    template: {
      labels,
      claims: [],
      spec: { ...EMPTY_POD_SPEC, containers: [aContainer({ cpu })], ...spec },
      ...template,
    },
    deployed: on !== undefined,
    on,
    ...rest,
  }
}

function podsOf(snapshot, workload) {
  const { kind, name, namespace, selector, template, replicas, controller } = workload
  const owner =
    kind === 'Pod'
      ? undefined
      : { kind: kind === 'Deployment' ? 'ReplicaSet' : kind, name, selector, template, replicas }
  return (workload.on ?? []).map((nodeName, i) => {
    const podName = owner ? `${name}-${i}` : name
    return {
      ...workload.template,
      spec: admittedSpec(snapshot, workload),
      id: `${namespace}/${podName}`,
      namespace,
      name: podName,
      workloadId: workload.id,
      claims: [...template.claims, ...(controller.claimTemplates ?? []).map((claim) => `${claim.name}-${podName}`)],
      owner,
      nodeName,
      daemonNode: kind === 'DaemonSet' ? nodeName : undefined,
      phase: nodeName ? 'Running' : 'Pending',
      ready: nodeName !== undefined,
      terminating: false,
    }
  })
}

export function aCluster(nodes, workloads, more = {}) {
  const pools = [...new Set(nodes.map(({ pool }) => pool))].map((name) => ({ name }))
  const snapshot = { ...EMPTY_SNAPSHOT, nodes, pools, workloads, ...more }
  return { ...snapshot, pods: workloads.flatMap((workload) => podsOf(snapshot, workload)) }
}

export const app = (name) => selectorFromLabels({ app: name })
export const aBudget = (name, limits) => ({
  namespace: 'ns',
  name,
  selector: app(name),
  alwaysEvictsUnhealthy: false,
  ...limits,
})
export const aTerm = (name, topologyKey = HOSTNAME_LABEL) => ({
  selector: app(name),
  topologyKey,
  namespaces: [],
  matchLabelKeys: [],
  mismatchLabelKeys: [],
})
export const aSpread = (name, more = {}) => ({
  topologyKey: ZONE_LABEL,
  maxSkew: 1,
  hard: true,
  selector: app(name),
  matchLabelKeys: [],
  minDomains: 1,
  honorsAffinity: true,
  honorsTaints: false,
  ...more,
})
export const tolerating = (key, seconds) => ({
  key,
  operator: 'Exists',
  effect: 'NoExecute',
  ...(seconds !== undefined && { tolerationSeconds: seconds }),
})
export const taint = (node, text = 'retire:NoExecute') => ({ op: 'taint', node, taint: text })

export function whatIf(snapshot, edits, options) {
  const outcome = finish(simulate(snapshot, planOf(edits), options))
  return {
    outcome,
    summary: summarize(outcome),
    of: (name) => outcome.workloads.find(({ id }) => id.endsWith(`/${name}`)),
    times: Object.fromEntries(outcome.evictions.map(({ pod, afterSeconds }) => [pod.slice(3), afterSeconds])),
  }
}
