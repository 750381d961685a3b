# All that dispatcher.mts promises.
fields:
  agent:
    region: [eu, us]
    tenant: [null, acme, globex]
    tier: [1, 2]
    jobsPerMinute: [null, 2, 3]
  step:
    tenant: [acme, globex]
    residency: [null, eu, us]
    priority: [0, 1, 2]
rules:
  - id: own-tenant-only
    require: agent.tenant == null || agent.tenant == step.tenant
  - id: stays-in-region
    require: step.residency == null || agent.region == step.residency
timeline:
  events: [join, update, leave, fail, cancel, burst]
  slots: [1, 2, 4]
  queue: fifo
  patience_ms: 1000
  priority: step.priority
  queue_timeout_ms: 90000
  heartbeat: { ttl_ms: 30000 }
  on_leave: requeue
  on_silence: requeue
  on_fail: retry
  attempts: { max: 3, owed: true, elsewhere: true, final: true }
  tiers: { by: agent.tier, when: down }
  rate: { limit: agent.jobsPerMinute, per_ms: 60000, window: sliding }
