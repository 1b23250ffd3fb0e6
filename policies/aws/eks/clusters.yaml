_two: &two [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]
_main: &main {roleArn: $unknown, vpcConfig: {subnetIds: *two}}
_net: &net
  net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
  a ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
  b ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}

version_malformed:
  broken:
    main eks.Cluster: {<<: *main, version: 1.33.1}
  at: main.version
  fixed: {main.version: "1.33"}

version_retired:
  broken:
    main eks.Cluster: {<<: *main, version: "1.21"}
  at: main.version
  fixed: {main.version: "1.34"}

endpoint_access_invalid:
  - broken:
      main eks.Cluster: {<<: *main, vpcConfig: {subnetIds: *two, endpointPublicAccess: false}}
    at: main.vpcConfig.endpointPrivateAccess
    fixed: {main.vpcConfig.endpointPrivateAccess: true}
  - broken:
      main eks.Cluster: {<<: *main, vpcConfig: {subnetIds: *two, publicAccessCidrs: [10.0.0.0/16]}}
    at: main.vpcConfig.publicAccessCidrs[0]
    fixed: {main.vpcConfig.publicAccessCidrs: [0.0.0.0/0]}

cluster_network_counts:
  broken:
    main eks.Cluster: {<<: *main, vpcConfig: {subnetIds: [$unknown]}}
  at: main.vpcConfig.subnetIds
  fixed: {main.vpcConfig.subnetIds: *two}

cluster_subnets_unsuitable:
  broken:
    <<: *net
    b ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1a}
    main eks.Cluster: {<<: *main, vpcConfig: {subnetIds: [$a.id, $b.id]}}
  at: main.vpcConfig.subnetIds
  fixed: {b.availabilityZone: us-east-1b}

cluster_ranges_conflict:
  broken:
    <<: *net
    main eks.Cluster:
      {<<: *main, vpcConfig: {subnetIds: [$a.id, $b.id]}, kubernetesNetworkConfig: {serviceIpv4Cidr: 10.0.128.0/20}}
  at: main.kubernetesNetworkConfig.serviceIpv4Cidr
  fixed: {main.kubernetesNetworkConfig.serviceIpv4Cidr: 172.20.0.0/16}

auto_mode_prerequisite_missing:
  broken:
    main eks.Cluster:
      <<: *main
      accessConfig: {authenticationMode: API}
      bootstrapSelfManagedAddons: false
      computeConfig: {enabled: true, nodePools: [general-purpose]}
      kubernetesNetworkConfig: {elasticLoadBalancing: {enabled: true}}
      storageConfig: {blockStorage: {enabled: true}}
  at: main.computeConfig.nodeRoleArn
  fixed: {main.computeConfig.nodeRoleArn: $unknown}

config_map_without_creator_access:
  broken:
    main eks.Cluster: {<<: *main, accessConfig: {authenticationMode: CONFIG_MAP, bootstrapClusterCreatorAdminPermissions: false}}
  at: main.accessConfig.bootstrapClusterCreatorAdminPermissions
  fixed: {main.accessConfig.authenticationMode: API}

secrets_key_unsuitable:
  broken:
    secrets kms.Key: {customerMasterKeySpec: RSA_2048}
    main eks.Cluster: {<<: *main, encryptionConfig: {resources: [secrets], provider: {keyArn: $secrets.arn}}}
  at: main.encryptionConfig.provider.keyArn
  fixed: {secrets.customerMasterKeySpec: null}
  valid: [{main.encryptionConfig.provider.keyArn: alias/secrets}]

role_not_assumable:
  broken:
    control iam.Role:
      assumeRolePolicy: !json
        {Version: "2012-10-17", Statement: [{Effect: Allow, Action: "sts:AssumeRole", Principal: {Service: ec2.amazonaws.com}}]}
    main eks.Cluster: {<<: *main, roleArn: $control.arn}
  at: main.roleArn
  fixed: {"control.assumeRolePolicy.Statement[0].Principal.Service": eks.amazonaws.com}

hybrid_nodes_without_api_mode:
  broken:
    main eks.Cluster: {<<: *main, remoteNetworkConfig: {remoteNodeNetworks: {cidrs: [172.16.0.0/16]}}}
  at: main.accessConfig.authenticationMode
  fixed: {main.accessConfig: {authenticationMode: API}}

version_needs_extended_support:
  broken:
    main eks.Cluster: {<<: *main, version: "1.33", upgradePolicy: {supportType: STANDARD}}
  at: main.upgradePolicy.supportType
  fixed: {main.upgradePolicy.supportType: EXTENDED}

role_of_wrong_kind:
  broken:
    main eks.Cluster:
      {<<: *main, roleArn: "arn:aws:iam::123456789012:role/aws-service-role/eks.amazonaws.com/AWSServiceRoleForAmazonEKS"}
  at: main.roleArn
  fixed: {main.roleArn: "arn:aws:iam::123456789012:role/control"}
