_warehouse: &warehouse
  clusterIdentifier: warehouse
  nodeType: ra3.xlplus
  masterUsername: app
  masterPassword: Correct-horse1
  skipFinalSnapshot: true
_vpc: &vpc {cidrBlock: 10.0.0.0/16}

node_type_not_offered:
  broken:
    dw redshift.Cluster: {<<: *warehouse, nodeType: dc2.large}
  at: dw.nodeType
  fixed: {dw.nodeType: ra3.large}

node_count_out_of_range:
  broken:
    dw redshift.Cluster: {<<: *warehouse, nodeType: ra3.4xlarge}
  at: dw.numberOfNodes
  fixed: {dw.numberOfNodes: 2}

master_credentials_missing:
  broken:
    dw redshift.Cluster: {clusterIdentifier: dw, nodeType: ra3.large, masterUsername: app, skipFinalSnapshot: true}
  at: dw.masterPassword
  fixed: {dw.manageMasterPassword: true}
  valid:
    - {dw.snapshotIdentifier: nightly}

password_malformed:
  broken:
    sales redshiftserverless.Namespace: {namespaceName: sales, adminUsername: app, adminUserPassword: correct-horse}
  at: sales.adminUserPassword
  fixed: {sales.adminUserPassword: Correct-horse1}

user_or_database_name_invalid:
  broken:
    dw redshift.Cluster: {<<: *warehouse, masterUsername: user}
  at: dw.masterUsername
  fixed: {dw.masterUsername: admin}

setting_not_for_node_type:
  broken:
    dw redshift.Cluster: {<<: *warehouse, automatedSnapshotRetentionPeriod: 0}
  at: dw.automatedSnapshotRetentionPeriod
  fixed: {dw.automatedSnapshotRetentionPeriod: 1}

settings_conflict:
  broken:
    dw redshift.Cluster: {<<: *warehouse, encrypted: "false", kmsKeyId: $unknown}
  at: dw.kmsKeyId
  fixed: {dw.encrypted: "true"}

maintenance_window_too_short:
  broken:
    dw redshift.Cluster: {<<: *warehouse, preferredMaintenanceWindow: "sun:03:00-sun:03:15"}
  at: dw.preferredMaintenanceWindow
  fixed: {dw.preferredMaintenanceWindow: "sun:03:00-sun:03:30"}

default_role_not_attached:
  broken:
    sales redshiftserverless.Namespace: {namespaceName: sales, defaultIamRoleArn: $unknown}
  at: sales.defaultIamRoleArn
  fixed: {sales.iamRoles: [$unknown]}

parameter_group_invalid:
  broken:
    tuning redshift.ParameterGroup:
      family: redshift-2.0
      parameters: [{name: wlm_json_configuration, value: !json [{memory_percent_to_use: 70}, {memory_percent_to_use: 40}]}]
  at: tuning.parameters[0].value
  fixed: {"tuning.parameters[0].value[0].memory_percent_to_use": 60}

logging_destination_incomplete:
  broken:
    audit redshift.Logging: {clusterIdentifier: dw, logDestinationType: s3}
  at: audit.bucketName
  fixed: {audit.bucketName: audit-logs}

limit_type_not_for_feature:
  broken:
    cap redshift.UsageLimit: {clusterIdentifier: dw, featureType: spectrum, limitType: time, amount: 60}
  at: cap.limitType
  fixed: {cap.limitType: data-scanned}

snapshot_copy_invalid:
  - broken:
      copy redshift.SnapshotCopy: {clusterIdentifier: dw, destinationRegion: us-east-1}
    at: copy.destinationRegion
    fixed: {copy.destinationRegion: us-west-2}
  - broken:
      copy redshift.SnapshotCopy: {clusterIdentifier: warehouse, destinationRegion: us-west-2, retentionPeriod: 90}
    at: copy.retentionPeriod
    fixed: {copy.retentionPeriod: 35}

scheduler_role_not_trusted:
  broken:
    role iam.Role:
      assumeRolePolicy: !json {Version: 2012-10-17, Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: redshift.amazonaws.com}}]}
    pause redshift.ScheduledAction:
      {iamRole: $role.arn, schedule: "cron(0 22 * * ? *)", targetAction: {pauseCluster: {clusterIdentifier: dw}}}
  at: pause.iamRole
  fixed: {"role.assumeRolePolicy.Statement[0].Principal.Service": scheduler.redshift.amazonaws.com}

endpoint_without_relocation:
  broken:
    dw redshift.Cluster: *warehouse
    link redshift.EndpointAccess: {clusterIdentifier: $dw.id, endpointName: link, subnetGroupName: private}
  at: link.clusterIdentifier
  fixed: {dw.availabilityZoneRelocationEnabled: true}

placement_inconsistent:
  broken:
    net ec2.Vpc: *vpc
    access ec2.SecurityGroup: {vpcId: $net.id}
    dw redshift.Cluster: {<<: *warehouse, vpcSecurityGroupIds: [$access.id]}
  at: dw.clusterSubnetGroupName
  fixed: {dw.clusterSubnetGroupName: private}
