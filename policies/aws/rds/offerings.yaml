_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true
_aurora: &aurora
  engine: aurora-postgresql
  engineVersion: "16.6"
  masterUsername: app
  masterPassword: correct-horse
  skipFinalSnapshot: true
_member: &member {clusterIdentifier: $db.id, engine: aurora-postgresql, instanceClass: db.r6g.large}

engine_not_offered:
  - broken:
      db rds.Instance: {<<: *pg, engine: postgresql}
    at: db.engine
    fixed: {db.engine: postgres}
  - broken:
      world rds.GlobalCluster: {globalClusterIdentifier: world}
    at: world.engine
    fixed: {world.engine: aurora-mysql}
    valid:
      - {world.sourceDbClusterIdentifier: $unknown}

engine_version_malformed:
  broken:
    db rds.Cluster: {<<: *aurora, engine: aurora-mysql, engineVersion: 3.08.0}
  at: db.engineVersion
  fixed: {db.engineVersion: 8.0.mysql_aurora.3.08.0}
  valid:
    - {db.engineVersion: "8.0"}

engine_version_not_offered:
  broken:
    db rds.Instance: {<<: *pg, engineVersion: "14.1"}
  at: db.engineVersion
  fixed: {db.engineVersion: "14"}
  valid:
    - {db.engineVersion: "18.1"}
    - {db.engineVersion: "14.15"}

old_version_without_extended_support:
  broken:
    db rds.Instance: {<<: *pg, engineVersion: "12", engineLifecycleSupport: open-source-rds-extended-support-disabled}
  at: db.engineLifecycleSupport
  fixed: {db.engineVersion: "17"}

instance_class_malformed:
  broken:
    db rds.Instance: {<<: *pg, instanceClass: t3.micro}
  at: db.instanceClass
  fixed: {db.instanceClass: db.t3.micro}
  valid:
    - {db.instanceClass: db.r5.2xlarge.tpc1.mem2x}

instance_class_not_offered:
  - broken:
      db rds.Instance: {<<: *pg, instanceClass: db.t2.micro}
    at: db.instanceClass
    fixed: {db.instanceClass: db.t4g.micro}
  - broken:
      db rds.Cluster: *aurora
      one rds.ClusterInstance: {<<: *member, instanceClass: db.t3.micro}
    at: one.instanceClass
    fixed: {one.instanceClass: db.t3.medium}

insights_on_small_class:
  broken:
    db rds.Instance:
      {<<: *pg, engine: mysql, engineVersion: "8.0", instanceClass: db.t3.micro, performanceInsightsEnabled: true}
  at: db.performanceInsightsEnabled
  fixed: {db.instanceClass: db.t3.medium}

log_type_not_for_engine:
  broken:
    db rds.Instance: {<<: *pg, enabledCloudwatchLogsExports: [error, slowquery]}
  at: db.enabledCloudwatchLogsExports[0]
  fixed: {db.enabledCloudwatchLogsExports: [postgresql, upgrade]}

certificate_authority_expired:
  broken:
    db rds.Instance: {<<: *pg, caCertIdentifier: rds-ca-2019}
  at: db.caCertIdentifier
  fixed: {db.caCertIdentifier: rds-ca-rsa2048-g1}

serverless_v1_retired:
  broken:
    db rds.Cluster: {<<: *aurora, engineMode: serverless}
  at: db.engineMode
  fixed: {db.engineMode: provisioned}

feature_needs_newer_version:
  broken:
    db rds.Cluster:
      {<<: *aurora, engineVersion: "15.4", serverlessv2ScalingConfiguration: {minCapacity: 0, maxCapacity: 4}}
  at: db.serverlessv2ScalingConfiguration.minCapacity
  fixed: {db.engineVersion: "15.7"}
  valid:
    - {db.engineVersion: "15"}
    - {db.engineVersion: "17.4"}
