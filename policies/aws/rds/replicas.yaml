_replica: &replica {instanceClass: db.t4g.medium, skipFinalSnapshot: true}
_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true

replication_source_not_an_arn:
  broken:
    copy rds.Instance: {<<: *replica, replicateSourceDb: main, dbSubnetGroupName: private}
  at: copy.replicateSourceDb
  fixed: {copy.replicateSourceDb: "arn:aws:rds:us-east-1:123456789012:db:main"}
  valid:
    - {copy.dbSubnetGroupName: null}

replica_source_without_backups:
  broken:
    db rds.Instance: *pg
    copy rds.Instance: {<<: *replica, replicateSourceDb: $db.identifier}
  at: db.backupRetentionPeriod
  fixed: {db.backupRetentionPeriod: 1}

replica_of_managed_password_source:
  broken:
    db rds.Instance:
      <<: *replica
      engine: postgres
      allocatedStorage: 20
      username: app
      manageMasterUserPassword: true
      backupRetentionPeriod: 1
    copy rds.Instance: {<<: *replica, replicateSourceDb: $db.identifier}
  at: copy.replicateSourceDb
  fixed: {db.manageMasterUserPassword: null, db.password: correct-horse}

remote_replica_source_not_an_arn:
  broken:
    db rds.Instance: {<<: *pg, identifier: main, backupRetentionPeriod: 1}
    copy rds.Instance: {<<: *replica, replicateSourceDb: $db.identifier, region: us-west-2}
  at: copy.replicateSourceDb
  fixed: {copy.replicateSourceDb: $db.arn}

replica_encryption_differs:
  broken:
    db rds.Instance: {<<: *pg, storageEncrypted: true, backupRetentionPeriod: 1}
    copy rds.Instance: {<<: *replica, replicateSourceDb: $db.arn, region: us-west-2}
  at: copy.kmsKeyId
  fixed: {copy.kmsKeyId: $unknown}
  valid:
    - {copy.region: null}

backups_replicated_within_region:
  broken:
    db rds.Instance: {<<: *pg, backupRetentionPeriod: 1}
    copy rds.InstanceAutomatedBackupsReplication: {sourceDbInstanceArn: $db.arn}
  at: copy.sourceDbInstanceArn
  fixed: {copy.region: us-west-2}
