_docs: &docs {masterUsername: app, masterPassword: correct-horse, skipFinalSnapshot: true}
_vpc: &vpc {cidrBlock: 10.0.0.0/16}

master_credentials_missing:
  broken:
    db docdb.Cluster: {masterUsername: app, skipFinalSnapshot: true}
  at: db.masterPassword
  fixed: {db.manageMasterUserPassword: true}
  valid:
    - {db.snapshotIdentifier: nightly}

password_malformed:
  broken:
    db docdb.Cluster: {<<: *docs, masterPassword: correct/horse}
  at: db.masterPassword
  fixed: {db.masterPassword: correct-horse}

master_username_invalid:
  broken:
    db docdb.Cluster: {<<: *docs, masterUsername: admin}
  at: db.masterUsername
  fixed: {db.masterUsername: dbadmin}

windows_invalid:
  broken:
    db docdb.Cluster:
      {<<: *docs, preferredBackupWindow: "03:00-05:00", preferredMaintenanceWindow: "sun:04:00-sun:05:00"}
  at: db.preferredMaintenanceWindow
  fixed: {db.preferredBackupWindow: "03:00-04:00"}

key_without_encryption:
  broken:
    db docdb.Cluster: {<<: *docs, kmsKeyId: $unknown}
  at: db.kmsKeyId
  fixed: {db.storageEncrypted: true}

number_out_of_range:
  broken:
    db docdb.Cluster: {<<: *docs, serverlessV2ScalingConfiguration: {minCapacity: 8, maxCapacity: 4}}
  at: db.serverlessV2ScalingConfiguration.minCapacity
  fixed: {db.serverlessV2ScalingConfiguration.minCapacity: 0.5}

version_or_class_not_offered:
  - broken:
      one docdb.ClusterInstance: {clusterIdentifier: main, instanceClass: db.t3.micro}
    at: one.instanceClass
    fixed: {one.instanceClass: db.t3.medium}
    valid:
      - {one.instanceClass: db.serverless}
  - broken:
      db docdb.Cluster: {<<: *docs, engineVersion: 4.0.0, storageType: iopt1}
    at: db.engineVersion
    fixed: {db.engineVersion: 5.0.0}

parameter_invalid:
  broken:
    tuning docdb.ClusterParameterGroup: {family: docdb5.0, parameters: [{name: tls, value: "false"}]}
  at: tuning.parameters[0].value
  fixed: {"tuning.parameters[0].value": disabled}

parameter_family_mismatch:
  broken:
    tuning docdb.ClusterParameterGroup: {family: docdb4.0}
    db docdb.Cluster: {<<: *docs, engineVersion: 5.0.0, dbClusterParameterGroupName: $tuning.name}
  at: db.dbClusterParameterGroupName
  fixed: {tuning.family: docdb5.0}

serverless_instance_without_scaling:
  broken:
    db docdb.Cluster: *docs
    one docdb.ClusterInstance: {clusterIdentifier: $db.id, instanceClass: db.serverless}
  at: db.serverlessV2ScalingConfiguration
  fixed: {db.serverlessV2ScalingConfiguration: {minCapacity: 0.5, maxCapacity: 4}}

global_member_invalid:
  broken:
    db docdb.Cluster: {<<: *docs, globalClusterIdentifier: world}
    west docdb.Cluster: {<<: *docs, globalClusterIdentifier: world, region: us-west-2}
  at: west.masterUsername
  fixed: {west.masterUsername: null, west.masterPassword: null}

subnets_badly_spread:
  broken:
    private docdb.SubnetGroup: {subnetIds: [subnet-0a1]}
  at: private.subnetIds
  fixed: {"private.subnetIds[1]": subnet-0b2}

placement_inconsistent:
  broken:
    net ec2.Vpc: *vpc
    access ec2.SecurityGroup: {vpcId: $net.id}
    db docdb.Cluster: {<<: *docs, vpcSecurityGroupIds: [$access.id]}
  at: db.dbSubnetGroupName
  fixed: {db.dbSubnetGroupName: private}

not_in_region:
  broken:
    db docdb.Cluster: {<<: *docs, region: us-west-1}
  at: db.engine
  fixed: {db.region: us-west-2}

instance_class_not_for_version:
  - broken:
      db docdb.Cluster: {<<: *docs, engineVersion: 5.0.0}
      one docdb.ClusterInstance: {clusterIdentifier: $db.id, instanceClass: db.r4.large}
    at: one.instanceClass
    fixed: {one.instanceClass: db.r6g.large}
  - broken:
      db docdb.Cluster: {<<: *docs, engineVersion: 3.6.0}
      one docdb.ClusterInstance: {clusterIdentifier: $db.id, instanceClass: db.t4g.medium}
    at: one.instanceClass
    fixed: {db.engineVersion: 5.0.0}
