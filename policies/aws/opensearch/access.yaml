_secure: &secure
  engineVersion: OpenSearch_2.17
  ebsOptions: {ebsEnabled: true, volumeSize: 20}
  encryptAtRest: {enabled: true}
  nodeToNodeEncryption: {enabled: true}
  domainEndpointOptions: {enforceHttps: true}
_domain: &domain {engineVersion: OpenSearch_2.17, ebsOptions: {ebsEnabled: true, volumeSize: 20}}
_vpc: &vpc {cidrBlock: 10.0.0.0/16}
_a: &a {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
_b: &b {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}

access_control_without_encryption:
  broken:
    search opensearch.Domain:
      <<: *secure
      nodeToNodeEncryption: {enabled: false}
      advancedSecurityOptions: {enabled: true, masterUserOptions: {masterUserArn: $unknown}}
  at: search.nodeToNodeEncryption.enabled
  fixed: {search.nodeToNodeEncryption.enabled: true}

master_user_inconsistent:
  broken:
    search opensearch.Domain:
      <<: *secure
      advancedSecurityOptions: {enabled: true, internalUserDatabaseEnabled: true, masterUserOptions: {masterUserArn: $unknown}}
  at: search.advancedSecurityOptions.masterUserOptions.masterUserArn
  fixed: {search.advancedSecurityOptions.internalUserDatabaseEnabled: false}

master_password_too_weak:
  broken:
    search opensearch.Domain:
      <<: *secure
      advancedSecurityOptions: {enabled: true, internalUserDatabaseEnabled: true, masterUserOptions: {masterUserName: app, masterUserPassword: CorrectHorse1}}
  at: search.advancedSecurityOptions.masterUserOptions.masterUserPassword
  fixed: {search.advancedSecurityOptions.masterUserOptions.masterUserPassword: Correct-Horse1}

anonymous_auth_at_creation:
  broken:
    search opensearch.Domain:
      <<: *secure
      advancedSecurityOptions: {enabled: true, anonymousAuthEnabled: true, masterUserOptions: {masterUserArn: $unknown}}
  at: search.advancedSecurityOptions.anonymousAuthEnabled
  fixed: {search.advancedSecurityOptions.anonymousAuthEnabled: false}

encryption_not_for_instance_type:
  broken:
    search opensearch.Domain: {<<: *secure, clusterConfig: {instanceType: t2.small.search}}
  at: search.encryptAtRest.enabled
  fixed: {search.clusterConfig.instanceType: t3.small.search}

enabled_option_incomplete:
  broken:
    search opensearch.Domain:
      {<<: *domain, domainEndpointOptions: {customEndpointEnabled: true, customEndpointCertificateArn: $unknown}}
  at: search.domainEndpointOptions.customEndpoint
  fixed: {search.domainEndpointOptions.customEndpoint: search.example.com}

log_publishing_invalid:
  broken:
    search opensearch.Domain:
      {<<: *domain, logPublishingOptions: [{logType: AUDIT_LOGS, cloudwatchLogGroupArn: $unknown}]}
  at: search.logPublishingOptions[0].logType
  fixed: {"search.logPublishingOptions[0].logType": SEARCH_SLOW_LOGS}
  valid:
    - {"search.logPublishingOptions[0].enabled": false}

log_group_without_resource_policy:
  broken:
    slow cloudwatch.LogGroup: {}
    search opensearch.Domain:
      {<<: *domain, logPublishingOptions: [{logType: SEARCH_SLOW_LOGS, cloudwatchLogGroupArn: $slow.arn}]}
  at: search.logPublishingOptions[0].cloudwatchLogGroupArn
  fixed: {write cloudwatch.LogResourcePolicy: {policyName: search, policyDocument: $unknown}}

cognito_prerequisites_missing:
  broken:
    people cognito.UserPool: {}
    search opensearch.Domain:
      <<: *domain
      cognitoOptions: {enabled: true, userPoolId: $people.id, identityPoolId: $unknown, roleArn: $unknown}
  at: search.cognitoOptions.userPoolId
  fixed: {login cognito.UserPoolDomain: {domain: people, userPoolId: $people.id}}

saml_without_access_control:
  broken:
    search opensearch.Domain: *secure
    saml opensearch.DomainSamlOptions: {domainName: $search.domainName, samlOptions: {enabled: true}}
  at: saml.domainName
  fixed: {search.advancedSecurityOptions: {enabled: true, masterUserOptions: {masterUserArn: $unknown}}}

subnet_count_differs_from_zones:
  broken:
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: t3.small.search, instanceCount: 2}
      vpcOptions: {subnetIds: [subnet-0a1, subnet-0b2]}
  at: search.vpcOptions.subnetIds
  fixed: {search.clusterConfig.zoneAwarenessEnabled: true}

placement_inconsistent:
  broken:
    net ec2.Vpc: *vpc
    a ec2.Subnet: *a
    b ec2.Subnet: {<<: *b, availabilityZone: us-east-1a}
    search opensearch.Domain:
      <<: *domain
      clusterConfig: {instanceType: t3.small.search, instanceCount: 2, zoneAwarenessEnabled: true}
      vpcOptions: {subnetIds: [$a.id, $b.id]}
  at: search.vpcOptions.subnetIds
  fixed: {b.availabilityZone: us-east-1b}

access_policy_not_for_endpoint:
  broken:
    search opensearch.Domain:
      <<: *domain
      accessPolicies: !json {Version: 2012-10-17, Statement: [{Effect: Allow, Principal: "*", Action: "es:*", Resource: "*"}]}
  at: search.accessPolicies.Statement[0].Principal
  fixed: {search.vpcOptions: {subnetIds: [subnet-0a1]}}

vpc_endpoint_for_public_domain:
  broken:
    search opensearch.Domain: *domain
    link opensearch.VpcEndpoint: {domainArn: $search.arn, vpcOptions: {subnetIds: [subnet-0a1]}}
  at: link.domainArn
  fixed: {search.vpcOptions: {subnetIds: [subnet-0b2]}}
