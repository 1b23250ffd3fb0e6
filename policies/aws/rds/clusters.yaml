_aurora: &aurora
  engine: aurora-postgresql
  engineVersion: "16.6"
  masterUsername: app
  masterPassword: correct-horse
  skipFinalSnapshot: true
_member: &member {clusterIdentifier: $db.id, engine: aurora-postgresql, instanceClass: db.r6g.large}
_world: &world {globalClusterIdentifier: world, engine: aurora-postgresql, engineVersion: "16.6"}
_secondary: &secondary
  engine: aurora-postgresql
  engineVersion: "16.6"
  globalClusterIdentifier: $world.id
  skipFinalSnapshot: true
  $provider: {name: west, region: us-west-2}

aurora_with_multi_az_settings:
  broken:
    db rds.Cluster: {<<: *aurora, dbClusterInstanceClass: db.r6g.large}
  at: db.dbClusterInstanceClass
  fixed: {db.dbClusterInstanceClass: null}
  valid:
    - {db.dbClusterInstanceClass: null, db.allocatedStorage: 1, db.iops: 0}

multi_az_cluster_incomplete:
  broken:
    db rds.Cluster: {<<: *aurora, engine: postgres, storageType: gp3, allocatedStorage: 100}
  at: db.dbClusterInstanceClass
  fixed: {db.dbClusterInstanceClass: db.m6gd.large}
  valid:
    - {db.dbClusterInstanceClass: db.m6gd.large, db.storageType: GP3}

cluster_setting_not_for_engine:
  broken:
    db rds.Cluster: {<<: *aurora, backtrackWindow: 3600}
  at: db.backtrackWindow
  fixed: {db.backtrackWindow: 0}
  valid:
    - {db.engine: aurora-mysql}

scaling_not_for_engine_mode:
  broken:
    db rds.Cluster: {<<: *aurora, scalingConfiguration: {minCapacity: 2, maxCapacity: 4}}
  at: db.scalingConfiguration
  fixed: {db.scalingConfiguration: null, db.serverlessv2ScalingConfiguration: {minCapacity: 2, maxCapacity: 4}}

serverless_capacity_invalid:
  broken:
    db rds.Cluster: {<<: *aurora, serverlessv2ScalingConfiguration: {minCapacity: 8, maxCapacity: 4}}
  at: db.serverlessv2ScalingConfiguration.minCapacity
  fixed: {db.serverlessv2ScalingConfiguration.minCapacity: 0.5}

cluster_zones_not_three:
  broken:
    db rds.Cluster: {<<: *aurora, availabilityZones: [us-east-1a, us-east-1b]}
  at: db.availabilityZones
  fixed: {"db.availabilityZones[2]": us-east-1c}

setting_not_for_global_cluster:
  broken:
    db rds.Cluster: {<<: *aurora, enableGlobalWriteForwarding: true}
  at: db.enableGlobalWriteForwarding
  fixed: {db.globalClusterIdentifier: world}

cluster_instance_with_backup_window:
  broken:
    db rds.Cluster: *aurora
    one rds.ClusterInstance: {<<: *member, preferredBackupWindow: "03:00-04:00"}
  at: one.preferredBackupWindow
  fixed: {one.preferredBackupWindow: null, db.preferredBackupWindow: "03:00-04:00"}

instance_differs_from_cluster:
  broken:
    db rds.Cluster: *aurora
    one rds.ClusterInstance: {<<: *member, engine: aurora-mysql}
  at: one.engine
  fixed: {one.engine: $db.engine}

cluster_takes_no_instances:
  broken:
    db rds.Cluster: {<<: *aurora, engineMode: serverless}
    one rds.ClusterInstance: *member
  at: one.clusterIdentifier
  fixed: {db.engineMode: provisioned}

serverless_instance_without_scaling:
  broken:
    db rds.Cluster: *aurora
    one rds.ClusterInstance: {<<: *member, instanceClass: db.serverless}
  at: db.serverlessv2ScalingConfiguration
  fixed: {db.serverlessv2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 4}}

instance_maintenance_overlaps_backup:
  broken:
    db rds.Cluster: {<<: *aurora, preferredBackupWindow: "03:00-04:00"}
    one rds.ClusterInstance: {<<: *member, preferredMaintenanceWindow: "sun:03:30-sun:04:30"}
  at: one.preferredMaintenanceWindow
  fixed: {one.preferredMaintenanceWindow: "sun:04:00-sun:05:00"}

global_secondary_with_credentials:
  broken:
    world rds.GlobalCluster: *world
    db rds.Cluster: {<<: *aurora, globalClusterIdentifier: $world.id}
    west rds.Cluster: {<<: *secondary, masterUsername: app}
  at: west.masterUsername
  fixed: {west.masterUsername: null}

global_primary_without_credentials:
  broken:
    world rds.GlobalCluster: *world
    db rds.Cluster: *secondary
  at: db.masterUsername
  fixed: {db.masterUsername: app, db.masterPassword: correct-horse}

member_differs_from_global_cluster:
  broken:
    world rds.GlobalCluster: {<<: *world, engine: aurora-mysql, engineVersion: "8.0"}
    db rds.Cluster: {<<: *aurora, globalClusterIdentifier: $world.id}
  at: db.engine
  fixed: {world.engine: aurora-postgresql, world.engineVersion: "16.6"}

encrypted_secondary_without_key:
  broken:
    world rds.GlobalCluster: {<<: *world, storageEncrypted: true}
    db rds.Cluster: {<<: *aurora, globalClusterIdentifier: $world.id, storageEncrypted: true}
    west rds.Cluster: *secondary
  at: west.kmsKeyId
  fixed: {west.kmsKeyId: $unknown}

global_members_share_region:
  broken:
    world rds.GlobalCluster: *world
    db rds.Cluster: {<<: *aurora, globalClusterIdentifier: $world.id}
    west rds.Cluster: {<<: *secondary, $provider: {}}
  at: west.globalClusterIdentifier
  fixed: {west.region: us-west-2}

burstable_class_in_global_cluster:
  broken:
    db rds.Cluster: {<<: *aurora, globalClusterIdentifier: world}
    one rds.ClusterInstance: {<<: *member, instanceClass: db.t4g.medium}
  at: one.instanceClass
  fixed: {one.instanceClass: db.r6g.large}
