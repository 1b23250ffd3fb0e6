_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true

storage_size_out_of_range:
  broken:
    db rds.Instance: {<<: *pg, storageType: gp3, allocatedStorage: 10}
  at: db.allocatedStorage
  fixed: {db.allocatedStorage: 20}
  valid:
    - {db.storageType: gp2}

storage_limit_too_low:
  broken:
    db rds.Instance: {<<: *pg, allocatedStorage: 100, maxAllocatedStorage: 50}
  at: db.maxAllocatedStorage
  fixed: {db.maxAllocatedStorage: 110}
  valid:
    - {db.maxAllocatedStorage: 0}

small_gp3_with_performance:
  broken:
    db rds.Instance: {<<: *pg, storageType: gp3, iops: 12000}
  at: db.iops
  fixed: {db.iops: null}
  valid:
    - {db.allocatedStorage: 400}

setting_not_for_storage_type:
  broken:
    db rds.Instance: {<<: *pg, storageType: gp2, iops: 3000}
  at: db.iops
  fixed: {db.iops: null}
  valid:
    - {db.iops: 0}

provisioned_storage_without_iops:
  broken:
    db rds.Instance: {<<: *pg, storageType: io1, allocatedStorage: 100}
  at: db.iops
  fixed: {db.iops: 3000}

storage_performance_out_of_range:
  - broken:
      db rds.Instance: {<<: *pg, storageType: io1, allocatedStorage: 100, iops: 6000}
    at: db.iops
    fixed: {db.iops: 5000}
    valid:
      - {db.storageType: io2}
  - broken:
      db rds.Instance: {<<: *pg, storageType: gp3, allocatedStorage: 400, iops: 12000, storageThroughput: 125}
    at: db.storageThroughput
    fixed: {db.storageThroughput: 500}

key_without_encryption:
  broken:
    db rds.Instance: {<<: *pg, kmsKeyId: $unknown}
  at: db.kmsKeyId
  fixed: {db.storageEncrypted: true}
  valid:
    - {db.snapshotIdentifier: nightly}
