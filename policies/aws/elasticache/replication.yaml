_redis: &redis {description: sessions, nodeType: cache.t4g.small, engine: redis}

windows_invalid:
  - broken:
      cache elasticache.ReplicationGroup:
        {<<: *redis, snapshotRetentionLimit: 5, snapshotWindow: "03:00-05:00", maintenanceWindow: "sun:04:00-sun:05:00"}
    at: cache.maintenanceWindow
    fixed: {cache.snapshotWindow: "03:00-04:00"}
  - broken:
      store memorydb.Cluster: {aclName: open-access, nodeType: db.t4g.small, maintenanceWindow: "sun:04:00-sun:04:30"}
    at: store.maintenanceWindow
    fixed: {store.maintenanceWindow: "sun:04:00-sun:05:00"}

node_settings_missing:
  broken:
    cache elasticache.ReplicationGroup: {description: sessions}
  at: cache.nodeType
  fixed: {cache.nodeType: cache.t4g.small}
  valid:
    - {cache.globalReplicationGroupId: $unknown}

description_not_plain:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, description: "Sessions \u2014 production"}
  at: cache.description
  fixed: {cache.description: Sessions - production}

setting_without_transit_encryption:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, authToken: correct-horse-battery}
  at: cache.authToken
  fixed: {cache.transitEncryptionEnabled: true}

auth_token_malformed:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, transitEncryptionEnabled: true, authToken: correct%horse%battery}
  at: cache.authToken
  fixed: {cache.authToken: correct-horse-battery}

key_without_encryption:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, kmsKeyId: $unknown}
  at: cache.kmsKeyId
  fixed: {cache.atRestEncryptionEnabled: true}
  valid:
    - {cache.engine: valkey}

cluster_mode_without_failover:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, numNodeGroups: 2, replicasPerNodeGroup: 1}
  at: cache.automaticFailoverEnabled
  fixed: {cache.automaticFailoverEnabled: true}
  valid:
    - {cache.numNodeGroups: 1}

cluster_mode_inconsistent:
  broken:
    tuning elasticache.ParameterGroup: {family: redis7}
    cache elasticache.ReplicationGroup:
      {<<: *redis, numNodeGroups: 2, automaticFailoverEnabled: true, parameterGroupName: $tuning.name}
  at: cache.parameterGroupName
  fixed: {tuning.parameters: [{name: cluster-enabled, value: "yes"}]}
  valid:
    - {cache.parameterGroupName: default.redis7.cluster.on}

failover_without_replica:
  broken:
    cache elasticache.ReplicationGroup:
      {<<: *redis, numNodeGroups: 2, replicasPerNodeGroup: 0, automaticFailoverEnabled: true, multiAzEnabled: true}
  at: cache.replicasPerNodeGroup
  fixed: {cache.replicasPerNodeGroup: 1}
  valid:
    - {cache.multiAzEnabled: false}

too_many_replicas:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, numCacheClusters: 7}
  at: cache.numCacheClusters
  fixed: {cache.numCacheClusters: 6}
  valid:
    - {cache.numCacheClusters: 9, cache.clusterMode: enabled, cache.automaticFailoverEnabled: true}

zone_count_differs_from_nodes:
  - broken:
      cache elasticache.ReplicationGroup:
        {<<: *redis, numCacheClusters: 2, preferredCacheClusterAzs: [us-east-1a, us-east-1b, us-east-1c]}
    at: cache.preferredCacheClusterAzs
    fixed: {cache.numCacheClusters: 3}
  - broken:
      cache elasticache.ReplicationGroup:
        <<: *redis
        automaticFailoverEnabled: true
        numNodeGroups: 1
        nodeGroupConfigurations: [{nodeGroupId: "0001", replicaCount: 2, replicaAvailabilityZones: [us-east-1b]}]
    at: cache.nodeGroupConfigurations[0].replicaAvailabilityZones
    fixed: {"cache.nodeGroupConfigurations[0].replicaCount": 1}

data_tiering_not_for_node_type:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, dataTieringEnabled: true}
  at: cache.dataTieringEnabled
  fixed: {cache.nodeType: cache.r6gd.xlarge}

log_delivery_invalid:
  broken:
    cache elasticache.ReplicationGroup:
      <<: *redis
      logDeliveryConfigurations: [{destination: "arn:aws:logs:us-east-1:123456789012:log-group:slow", destinationType: cloudwatch-logs, logFormat: json, logType: slow-log}]
  at: cache.logDeliveryConfigurations[0].destination
  fixed: {"cache.logDeliveryConfigurations[0].destination": slow}

global_datastore_unsuitable:
  broken:
    cache elasticache.ReplicationGroup: *redis
    world elasticache.GlobalReplicationGroup:
      {globalReplicationGroupIdSuffix: world, primaryReplicationGroupId: $cache.id}
  at: cache.nodeType
  fixed: {cache.nodeType: cache.m7g.large}

seed_snapshot_unusable:
  - broken:
      cache elasticache.ReplicationGroup:
        {<<: *redis, snapshotArns: ["arn:aws:elasticache:us-east-1:123456789012:snapshot:nightly"]}
    at: cache.snapshotArns[0]
    fixed: {cache.snapshotArns: ["arn:aws:s3:::example-seeds/dump.rdb"]}
  - broken:
      cache elasticache.ReplicationGroup:
        <<: *redis
        automaticFailoverEnabled: true
        numNodeGroups: 2
        snapshotArns: ["arn:aws:s3:::example-seeds/dump.rdb"]
    at: cache.nodeGroupConfigurations
    fixed: {cache.numNodeGroups: 1}
