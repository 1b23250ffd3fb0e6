_redis: &redis {description: sessions, nodeType: cache.t4g.small, engine: redis}
_memcached: &memcached {engine: memcached, nodeType: cache.t4g.small, numCacheNodes: 1}

node_type_malformed:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, nodeType: t4g.small}
  at: cache.nodeType
  fixed: {cache.nodeType: cache.t4g.small}

node_type_not_offered:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, nodeType: cache.t3.large}
  at: cache.nodeType
  fixed: {cache.nodeType: cache.m7g.large}

engine_version_not_offered:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, engineVersion: "7.2"}
  at: cache.engineVersion
  fixed: {cache.engine: valkey}
  valid:
    - {cache.engineVersion: 6.x}

cluster_needs_replication_group:
  broken:
    cache elasticache.Cluster: {<<: *memcached, engine: redis, transitEncryptionEnabled: true}
  at: cache.transitEncryptionEnabled
  fixed: {cache.engine: memcached}

setting_not_for_engine:
  broken:
    cache elasticache.Cluster: {<<: *memcached, snapshotRetentionLimit: 5}
  at: cache.snapshotRetentionLimit
  fixed: {cache.snapshotRetentionLimit: 0}
  valid:
    - {cache.engine: redis}

feature_needs_newer_version:
  broken:
    cache elasticache.ReplicationGroup:
      {<<: *redis, engineVersion: 5.0.6, transitEncryptionEnabled: true, userGroupIds: [app]}
  at: cache.userGroupIds
  fixed: {cache.engineVersion: 6.x}

parameter_family_malformed:
  broken:
    tuning elasticache.ParameterGroup: {family: redis7.x}
  at: tuning.family
  fixed: {tuning.family: redis7}
  valid:
    - {tuning.family: redis6.x}

parameter_invalid:
  - broken:
      tuning elasticache.ParameterGroup: {family: redis7, parameters: [{name: cluster-enabled, value: "true"}]}
    at: tuning.parameters[0].value
    fixed: {"tuning.parameters[0].value": "yes"}
  - broken:
      tuning elasticache.ParameterGroup:
        {name: tuning, family: redis7, parameters: [{name: hash-max-ziplist-entries, value: "256"}]}
    at: tuning.parameters[0].name
    fixed: {"tuning.parameters[0].name": hash-max-listpack-entries}
    valid: [{tuning.family: redis6.x}]

parameter_family_mismatch:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, engineVersion: "7.1", parameterGroupName: default.redis6.x}
  at: cache.parameterGroupName
  fixed: {cache.parameterGroupName: default.redis7}
  valid:
    - {cache.engineVersion: "6.2"}
