_net: &net {cidrBlock: 10.0.0.0/16, enableDnsHostnames: true}
_ssm: &ssm {vpcId: $unknown, serviceName: com.amazonaws.us-east-1.ssm, vpcEndpointType: Interface}
_s3: &s3 {vpcId: $unknown, serviceName: com.amazonaws.us-east-1.s3}
_a: &a {vpcId: $unknown, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}

endpoint_gateway_for_other_service:
  broken: {ssm ec2.VpcEndpoint: {vpcId: $unknown, serviceName: com.amazonaws.us-east-1.ssm}}
  at: ssm.vpcEndpointType
  fixed: {ssm.vpcEndpointType: Interface}
  valid: [{ssm.serviceName: com.amazonaws.us-east-1.s3express}]

endpoint_setting_of_other_type:
  - broken: {s3 ec2.VpcEndpoint: {<<: *s3, subnetIds: [$unknown]}}
    at: s3.subnetIds
    fixed: {s3.vpcEndpointType: Interface}
  - broken: {ssm ec2.VpcEndpoint: {<<: *ssm, routeTableIds: [$unknown]}}
    at: ssm.routeTableIds
    fixed: {ssm.routeTableIds: null}

endpoint_service_name_invalid:
  broken: {ssm ec2.VpcEndpoint: {<<: *ssm, serviceName: com.amazonaws.us-west-2.ssm}}
  at: ssm.serviceName
  fixed: {ssm.serviceName: com.amazonaws.us-east-1.ssm}
  valid:
    - {ssm.serviceRegion: us-west-2}
    - {ssm.serviceName: com.amazonaws.s3-global.accesspoint}
    - {ssm.serviceName: aws.sagemaker.us-east-1.notebook}

endpoint_feature_not_offered:
  broken: {db ec2.VpcEndpoint: {<<: *ssm, serviceName: com.amazonaws.us-east-1.dynamodb, privateDnsEnabled: true}}
  at: db.privateDnsEnabled
  fixed: {db.privateDnsEnabled: false}

endpoint_dns_records_of_other_family:
  broken: {ssm ec2.VpcEndpoint: {<<: *ssm, ipAddressType: ipv4, dnsOptions: {dnsRecordIpType: dualstack}}}
  at: ssm.dnsOptions.dnsRecordIpType
  fixed: {ssm.ipAddressType: dualstack}

endpoint_private_dns_without_vpc_dns:
  broken:
    net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    ssm ec2.VpcEndpoint: {<<: *ssm, vpcId: $net.id, privateDnsEnabled: true}
  at: ssm.privateDnsEnabled
  fixed: {net.enableDnsHostnames: true}

endpoint_private_dns_repeated:
  broken:
    net ec2.Vpc: *net
    a ec2.VpcEndpoint: {<<: *ssm, vpcId: $net.id, privateDnsEnabled: true}
    b ec2.VpcEndpoint: {<<: *ssm, vpcId: $net.id, privateDnsEnabled: true}
  at: b.privateDnsEnabled
  fixed: {b: null}
  valid: [{b.serviceName: com.amazonaws.us-east-1.ssmmessages}]

endpoint_inbound_dns_without_gateway:
  broken:
    net ec2.Vpc: *net
    s3 ec2.VpcEndpoint: {<<: *s3, vpcId: $net.id, vpcEndpointType: Interface, privateDnsEnabled: true}
  at: s3.dnsOptions.privateDnsOnlyForInboundResolverEndpoint
  fixed: {s3.dnsOptions: {privateDnsOnlyForInboundResolverEndpoint: false}}
  valid: [{gateway ec2.VpcEndpoint: {<<: *s3, vpcId: $net.id}}]

endpoint_subnets_share_zone:
  broken:
    a ec2.Subnet: *a
    b ec2.Subnet: {<<: *a, cidrBlock: 10.0.2.0/24}
    ssm ec2.VpcEndpoint: {<<: *ssm, subnetIds: [$a.id, $b.id]}
  at: ssm.subnetIds
  fixed: {b.availabilityZone: us-east-1b}

endpoint_member_in_other_vpc:
  broken:
    net ec2.Vpc: *net
    https ec2.SecurityGroup: {}
    ssm ec2.VpcEndpoint: {<<: *ssm, vpcId: $net.id, securityGroupIds: [$https.id]}
  at: ssm.securityGroupIds
  fixed: {https.vpcId: $net.id}

endpoint_family_not_in_subnets:
  broken: {a ec2.Subnet: *a, ssm ec2.VpcEndpoint: {<<: *ssm, subnetIds: [$a.id], ipAddressType: dualstack}}
  at: ssm.ipAddressType
  fixed: {a.ipv6CidrBlock: $unknown}

endpoint_route_repeated:
  broken:
    main ec2.RouteTable: {vpcId: $unknown}
    a ec2.VpcEndpoint: {<<: *s3, routeTableIds: [$main.id]}
    b ec2.VpcEndpoint: {<<: *s3, routeTableIds: [$main.id]}
  at: b.routeTableIds
  fixed: {b.serviceName: com.amazonaws.us-east-1.dynamodb}

endpoint_association_of_other_type:
  broken:
    ssm ec2.VpcEndpoint: *ssm
    link ec2.VpcEndpointRouteTableAssociation: {vpcEndpointId: $ssm.id, routeTableId: $unknown}
  at: link.vpcEndpointId
  fixed: {link ec2.VpcEndpointSubnetAssociation: {vpcEndpointId: $ssm.id, subnetId: $unknown}}

endpoint_service_with_wrong_balancer:
  broken:
    front lb.LoadBalancer: {subnets: [$unknown, $unknown]}
    api ec2.VpcEndpointService: {acceptanceRequired: false, networkLoadBalancerArns: [$front.arn]}
  at: api.networkLoadBalancerArns
  fixed: {front.loadBalancerType: network}

endpoint_service_principal_invalid:
  broken:
    api ec2.VpcEndpointService:
      {acceptanceRequired: false, networkLoadBalancerArns: [$unknown], allowedPrincipals: ["123456789012"]}
  at: api.allowedPrincipals[0]
  fixed: {api.allowedPrincipals: ["arn:aws:iam::123456789012:root"]}

endpoint_unlike_own_service:
  broken:
    api ec2.VpcEndpointService: {acceptanceRequired: false, networkLoadBalancerArns: [$unknown]}
    client ec2.VpcEndpoint: {vpcId: $unknown, serviceName: $api.serviceName}
  at: client.vpcEndpointType
  fixed: {client.vpcEndpointType: Interface}

endpoint_service_misnamed:
  - broken: {ecr ec2.VpcEndpoint: {<<: *ssm, serviceName: com.amazonaws.us-east-1.ecr-dkr}}
    at: ecr.serviceName
    fixed: {ecr.serviceName: com.amazonaws.us-east-1.ecr.dkr}
  - broken: {ssm ec2.VpcEndpoint: {<<: *ssm, serviceName: com.amazonaws.us-east-1a.ssm}}
    at: ssm.serviceName
    fixed: {ssm.serviceName: com.amazonaws.us-east-1.ssm}
    valid: [{ssm.serviceName: com.amazonaws.iam}, {ssm.serviceName: com.amazonaws.vpce.us-east-1.vpce-svc-0a1b2c3d}]

endpoint_dns_option_without_its_mode:
  broken:
    ssm ec2.VpcEndpoint: {<<: *ssm, privateDnsEnabled: true, dnsOptions: {privateDnsOnlyForInboundResolverEndpoint: true}}
  at: ssm.dnsOptions.privateDnsOnlyForInboundResolverEndpoint
  fixed: {ssm.dnsOptions: null}

endpoint_address_in_unlisted_subnet:
  broken: {ssm ec2.VpcEndpoint: {<<: *ssm, subnetConfigurations: [{subnetId: subnet-0a1b2c3d, ipv4: 10.0.1.10}]}}
  at: ssm.subnetConfigurations[0].subnetId
  fixed: {ssm.subnetIds: [subnet-0a1b2c3d]}

endpoint_service_beyond_balancer:
  broken:
    front lb.LoadBalancer: {loadBalancerType: network, internal: true, subnets: [$unknown, $unknown]}
    api ec2.VpcEndpointService:
      {acceptanceRequired: false, networkLoadBalancerArns: [$front.arn], supportedIpAddressTypes: [ipv4, ipv6]}
  at: api.supportedIpAddressTypes
  fixed: {front.ipAddressType: dualstack}
