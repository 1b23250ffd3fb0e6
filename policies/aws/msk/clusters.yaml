_kafka: &kafka
  kafkaVersion: 3.6.0
  numberOfBrokerNodes: 2
  brokerNodeGroupInfo: {instanceType: kafka.m5.large, clientSubnets: [subnet-0a1, subnet-0b2], securityGroups: [sg-0a1]}
_vpc: &vpc {cidrBlock: 10.0.0.0/16}
_a: &a {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
_b: &b {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}

cluster_name_malformed:
  broken:
    events msk.Cluster: {<<: *kafka, clusterName: app_events}
  at: events.clusterName
  fixed: {events.clusterName: app-events}

broker_count_not_for_subnets:
  broken:
    events msk.Cluster: {<<: *kafka, numberOfBrokerNodes: 3}
  at: events.numberOfBrokerNodes
  fixed: {events.numberOfBrokerNodes: 4}

placement_inconsistent:
  broken:
    net ec2.Vpc: *vpc
    a ec2.Subnet: *a
    b ec2.Subnet: {<<: *b, availabilityZone: us-east-1a}
    events msk.Cluster:
      <<: *kafka
      brokerNodeGroupInfo: {instanceType: kafka.m5.large, clientSubnets: [$a.id, $b.id], securityGroups: [sg-0a1]}
  at: events.brokerNodeGroupInfo.clientSubnets
  fixed: {b.availabilityZone: us-east-1b}

version_or_broker_not_offered:
  broken:
    events msk.Cluster: {<<: *kafka, kafkaVersion: 3.7.0}
  at: events.kafkaVersion
  fixed: {events.kafkaVersion: 3.7.x}
  valid:
    - {events.kafkaVersion: 4.0.x.kraft}

authentication_without_encryption:
  broken:
    events msk.Cluster:
      <<: *kafka
      clientAuthentication: {sasl: {iam: true}}
      encryptionInfo: {encryptionInTransit: {clientBroker: PLAINTEXT}}
  at: events.encryptionInfo.encryptionInTransit.clientBroker
  fixed: {events.encryptionInfo.encryptionInTransit.clientBroker: TLS}
  valid:
    - {events.clientAuthentication.sasl.iam: false}

clients_have_no_way_in:
  broken:
    events msk.Cluster: {<<: *kafka, clientAuthentication: {unauthenticated: false}}
  at: events.clientAuthentication.unauthenticated
  fixed: {events.clientAuthentication.sasl: {iam: true}}

serverless_without_iam:
  broken:
    events msk.ServerlessCluster:
      {clientAuthentication: {sasl: {iam: {enabled: false}}}, vpcConfigs: [{subnetIds: [subnet-0a1, subnet-0b2]}]}
  at: events.clientAuthentication.sasl.iam.enabled
  fixed: {events.clientAuthentication.sasl.iam.enabled: true}

public_access_at_creation:
  broken:
    events msk.Cluster:
      <<: *kafka
      brokerNodeGroupInfo: {instanceType: kafka.m5.large, clientSubnets: [subnet-0a1, subnet-0b2], securityGroups: [sg-0a1], connectivityInfo: {publicAccess: {type: SERVICE_PROVIDED_EIPS}}}
  at: events.brokerNodeGroupInfo.connectivityInfo.publicAccess.type
  fixed: {events.brokerNodeGroupInfo.connectivityInfo.publicAccess.type: DISABLED}

vpc_connectivity_unsuitable:
  broken:
    events msk.Cluster:
      <<: *kafka
      brokerNodeGroupInfo: {instanceType: kafka.m5.large, clientSubnets: [subnet-0a1, subnet-0b2], securityGroups: [sg-0a1], connectivityInfo: {vpcConnectivity: {clientAuthentication: {sasl: {iam: true}}}}}
  at: events.brokerNodeGroupInfo.connectivityInfo.vpcConnectivity.clientAuthentication.sasl.iam
  fixed: {events.clientAuthentication: {sasl: {iam: true}}}

storage_not_for_broker:
  broken:
    events msk.Cluster: {<<: *kafka, kafkaVersion: 3.5.1, storageMode: TIERED}
  at: events.storageMode
  fixed: {events.kafkaVersion: 3.6.0}
  valid:
    - {events.kafkaVersion: 2.8.2.tiered}

log_destination_incomplete:
  broken:
    events msk.Cluster: {<<: *kafka, loggingInfo: {brokerLogs: {cloudwatchLogs: {enabled: true}}}}
  at: events.loggingInfo.brokerLogs.cloudwatchLogs.logGroup
  fixed: {events.loggingInfo.brokerLogs.cloudwatchLogs.logGroup: brokers}

configuration_invalid:
  broken:
    tuning msk.Configuration: {serverProperties: retention.ms=3600000}
  at: tuning.serverProperties
  fixed: {tuning.serverProperties: log.retention.ms=3600000}

configuration_not_for_cluster:
  broken:
    tuning msk.Configuration: {kafkaVersions: [3.5.1], serverProperties: num.partitions=3}
    events msk.Cluster: {<<: *kafka, configurationInfo: {arn: $tuning.arn, revision: 1}}
  at: events.configurationInfo.arn
  fixed: {"tuning.kafkaVersions[1]": 3.6.0}

scram_secret_unsuitable:
  broken:
    login secretsmanager.Secret: {name: AmazonMSK_app}
    users msk.ScramSecretAssociation: {clusterArn: $unknown, secretArnLists: [$login.arn]}
  at: users.secretArnLists
  fixed: {login.kmsKeyId: $unknown}

connector_settings_inconsistent:
  broken:
    sink mskconnect.Connector:
      kafkaconnectVersion: 2.7.1
      serviceExecutionRoleArn: $unknown
      capacity: {provisionedCapacity: {workerCount: 1}}
      connectorConfiguration: {connector.class: example.Sink, tasks.max: "1"}
      kafkaCluster: {apacheKafkaCluster: {bootstrapServers: $unknown, vpc: {subnets: [subnet-0a1], securityGroups: [sg-0a1]}}}
      kafkaClusterClientAuthentication: {authenticationType: IAM}
      kafkaClusterEncryptionInTransit: {encryptionType: PLAINTEXT}
      plugins: [{customPlugin: {arn: $unknown, revision: 1}}]
  at: sink.kafkaClusterEncryptionInTransit.encryptionType
  fixed: {sink.kafkaClusterEncryptionInTransit.encryptionType: TLS}
