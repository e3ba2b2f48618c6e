import { count, type Edit, formatTaint, formatToleration, isHard, targetsOf } from '@taintplan/model'
import { isControlPlane, isMaintenance, isVirtual, mentionsRunTimePods } from '../known-taints.ts'
import { type Context, fixBy, type Rule } from '../lint/rule.ts'
import { distinct, type KnownTaint } from '../terrain.ts'
import { isDaemon } from '../traits.ts'

const POD_MAKERS = ['Pod', 'Deployment', 'StatefulSet', 'ReplicaSet', 'Job', 'CronJob']

function lacksWorkloads({ snapshot, subjects }: Context): string | undefined {
  if (snapshot.nodes.every(({ assumed }) => assumed)) return 'the input has no nodes'
  if (snapshot.gaps.some(({ kind }) => POD_MAKERS.includes(kind))) return 'some workloads could not be read'
  return subjects.every(({ workload }) => isDaemon(workload)) ? 'the input has no workloads but DaemonSets' : undefined
}

function toleratedTaints({ subjects, terrain }: Context): Set<KnownTaint> {
  const lists = distinct(subjects.filter(({ workload }) => !isDaemon(workload)).map(({ carried }) => carried))
  const keyed = lists.flat().filter(({ key }) => key)
  const different = new Map(keyed.map((toleration) => [formatToleration(toleration), toleration]))
  return new Set([...different.values()].flatMap((toleration) => terrain.matchedBy(toleration)))
}

export const untoleratedTaint: Rule = {
  id: 'untolerated-taint',
  severity: 'info',
  description: 'A taint that no workload tolerates, so that its nodes sit idle',
  lacks: lacksWorkloads,
  cluster(context) {
    const { snapshot, terrain } = context
    const tolerated = toleratedTaints(context)
    return terrain.taints.flatMap((known) => {
      const { taint, classes } = known
      if (tolerated.has(known) || !isHard(taint) || !terrain.isStanding(taint) || isMaintenance(taint)) return []
      // A provider runs its own add-ons there, and they are in nobody's manifests.
      if (taint.key === 'CriticalAddonsOnly') return []
      const about = formatTaint(taint)
      const nodes = classes
        .flatMap((each) => each.nodes)
        .filter((node) => !node.assumed && !isControlPlane(node) && !isVirtual(node))
      const pools = distinct(nodes.map(({ pool }) => pool))
      const [first] = nodes
      if (!first || mentionsRunTimePods([about, ...pools].join(' '))) return []
      const targets = targetsOf(snapshot, nodes)
      const edits = targets.map((target): Edit => ({ op: 'untaint', ...target, taint: about }))
      const pool = targets[0]?.pool
      return [
        {
          about,
          object: pool === undefined ? `Node/${first.name}` : `Pool/${pool}`,
          place: first.place && { ...first.place, path: ['spec', 'taints'] },
          message: `No workload asks for the taint ${about}, so nothing but agents is meant to run on ${count(nodes.length, 'node')}.`,
          fix: fixBy('Remove the taint', edits),
        },
      ]
    })
  },
}
