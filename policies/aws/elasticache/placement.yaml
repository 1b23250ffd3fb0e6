_redis: &redis {description: sessions, nodeType: cache.t4g.small, engine: redis}
_vpc: &vpc {cidrBlock: 10.0.0.0/16}

network_identifier_malformed:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, securityGroupIds: [cache]}
  at: cache.securityGroupIds[0]
  fixed: {cache.securityGroupIds: [sg-0a1]}

subnet_group_name_invalid:
  broken:
    private elasticache.SubnetGroup: {name: private_subnets, subnetIds: [subnet-0a1]}
  at: private.name
  fixed: {private.name: private-subnets}

placement_inconsistent:
  broken:
    net ec2.Vpc: *vpc
    access ec2.SecurityGroup: {vpcId: $net.id}
    cache elasticache.ReplicationGroup: {<<: *redis, securityGroupIds: [$access.id]}
  at: cache.subnetGroupName
  fixed: {cache.subnetGroupName: private}

subnet_group_lacks_zone_or_ipv6:
  broken:
    private elasticache.SubnetGroup: {subnetIds: [subnet-0a1]}
    cache elasticache.ReplicationGroup:
      <<: *redis
      subnetGroupName: $private.name
      numCacheClusters: 2
      automaticFailoverEnabled: true
      multiAzEnabled: true
  at: cache.subnetGroupName
  fixed: {"private.subnetIds[1]": subnet-0b2}

discovery_not_for_network_type:
  broken:
    cache elasticache.ReplicationGroup: {<<: *redis, ipDiscovery: ipv6}
  at: cache.ipDiscovery
  fixed: {cache.networkType: dual_stack}

serverless_subnets_invalid:
  broken:
    cache elasticache.ServerlessCache: {engine: valkey, subnetIds: [subnet-0a1]}
  at: cache.subnetIds
  fixed: {"cache.subnetIds[1]": subnet-0b2}

serverless_setting_invalid:
  broken:
    cache elasticache.ServerlessCache: {engine: valkey, dailySnapshotTime: "03:00-04:00"}
  at: cache.dailySnapshotTime
  fixed: {cache.dailySnapshotTime: "03:00"}
  valid:
    - {cache.dailySnapshotTime: "0"}
