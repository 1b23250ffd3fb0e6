_pg: &pg
  engine: postgres
  engineVersion: "16"
  instanceClass: db.t4g.medium
  allocatedStorage: 20
  username: app
  password: correct-horse
  skipFinalSnapshot: true
_replica: &replica {instanceClass: db.t4g.medium, skipFinalSnapshot: true}
_aurora: &aurora
  engine: aurora-postgresql
  engineVersion: "16.6"
  masterUsername: app
  masterPassword: correct-horse
  skipFinalSnapshot: true

window_too_short:
  broken:
    db rds.Instance: {<<: *pg, backupWindow: "03:00-03:15"}
  at: db.backupWindow
  fixed: {db.backupWindow: "23:45-00:15"}

windows_overlap:
  - broken:
      db rds.Instance:
        {<<: *pg, backupRetentionPeriod: 7, backupWindow: "03:00-06:00", maintenanceWindow: "Mon:04:00-Mon:05:00"}
    at: db.maintenanceWindow
    fixed: {db.maintenanceWindow: "Mon:00:00-Mon:03:00"}
  - broken:
      graph neptune.Cluster: {preferredBackupWindow: "23:30-00:30", preferredMaintenanceWindow: "sun:00:00-sun:01:00"}
    at: graph.preferredMaintenanceWindow
    fixed: {graph.preferredBackupWindow: "02:00-03:00"}

instance_without_engine_or_size:
  broken:
    db rds.Instance: {<<: *replica, engine: postgres, username: app, password: correct-horse}
  at: db.allocatedStorage
  fixed: {db.allocatedStorage: 20}
  valid:
    - {db.snapshotIdentifier: nightly}

port_not_allowed:
  broken:
    db rds.Instance: {<<: *pg, port: 443}
  at: db.port
  fixed: {db.port: 5432}
  valid:
    - {db.port: 3389}

multi_az_with_zone:
  broken:
    db rds.Instance: {<<: *pg, multiAz: true, availabilityZone: us-east-1a}
  at: db.availabilityZone
  fixed: {db.availabilityZone: null}

zone_outside_region:
  broken:
    db rds.Instance: {<<: *pg, availabilityZone: us-west-2a}
  at: db.availabilityZone
  fixed: {db.availabilityZone: us-east-1a}
  valid:
    - {db.availabilityZone: us-east-1-atl-1a}

monitoring_interval_and_role_apart:
  broken:
    db rds.Instance: {<<: *pg, monitoringInterval: 60}
  at: db.monitoringRoleArn
  fixed: {db.monitoringRoleArn: $unknown}
  valid:
    - {db.monitoringInterval: 0}

insights_settings_while_disabled:
  broken:
    db rds.Instance: {<<: *pg, performanceInsightsRetentionPeriod: 7}
  at: db.performanceInsightsRetentionPeriod
  fixed: {db.performanceInsightsEnabled: true}

advanced_insights_without_retention:
  broken:
    db rds.Cluster: {<<: *aurora, databaseInsightsMode: advanced, performanceInsightsEnabled: true}
  at: db.databaseInsightsMode
  fixed: {db.performanceInsightsRetentionPeriod: 465}

license_model_not_for_engine:
  broken:
    db rds.Instance: {<<: *pg, licenseModel: general-public-license}
  at: db.licenseModel
  fixed: {db.licenseModel: postgresql-license}

setting_not_for_engine:
  broken:
    db rds.Instance: {<<: *pg, timezone: UTC}
  at: db.timezone
  fixed: {db.timezone: null}
  valid:
    - {db.engine: sqlserver-ex}

feature_without_backups:
  broken:
    db rds.Instance: {<<: *pg, blueGreenUpdate: {enabled: true}}
  at: db.backupRetentionPeriod
  fixed: {db.backupRetentionPeriod: 1}

directory_settings_incomplete:
  - broken:
      db rds.Instance: {<<: *pg, domain: d-1234567890}
    at: db.domainIamRoleName
    fixed: {db.domainIamRoleName: directory-access}
  - broken:
      db rds.Instance:
        {engine: mysql, instanceClass: db.t3.micro, allocatedStorage: 20, username: app, password: $unknown, domain: a.com}
    at: db.domain
    fixed: {db.domain: null}

custom_instance_incomplete:
  broken:
    db rds.Instance:
      {<<: *pg, engine: custom-sqlserver-se, customIamInstanceProfile: AWSRDSCustomProfile, kmsKeyId: $unknown}
  at: db.autoMinorVersionUpgrade
  fixed: {db.autoMinorVersionUpgrade: false}

restore_point_incomplete:
  broken:
    db rds.Instance: {<<: *replica, identifier: copy, restoreToPointInTime: {sourceDbInstanceIdentifier: main}}
  at: db.restoreToPointInTime.restoreTime
  fixed: {db.restoreToPointInTime.useLatestRestorableTime: true}

arn_given_for_name:
  broken:
    db rds.Instance: {<<: *pg, dbSubnetGroupName: "arn:aws:rds:us-east-1:123456789012:subgrp:private"}
  at: db.dbSubnetGroupName
  fixed: {db.dbSubnetGroupName: private}

security_group_not_an_id:
  broken:
    db rds.Instance: {<<: *pg, vpcSecurityGroupIds: [database]}
  at: db.vpcSecurityGroupIds[0]
  fixed: {db.vpcSecurityGroupIds: [sg-0a1]}

resource_id_given_for_identifier:
  broken:
    copy rds.Instance: {<<: *replica, replicateSourceDb: db-ABCDEFGHIJKLMNOPQRSTUVWXYZ}
  at: copy.replicateSourceDb
  fixed: {copy.replicateSourceDb: db-main}

identifier_too_long:
  broken:
    db rds.Instance: {<<: *pg, identifier: !repeat [a, 64]}
  at: db.identifier
  fixed: {db.identifier: !repeat [a, 63]}
