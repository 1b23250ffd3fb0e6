_two: &two [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]
_net: &net
  net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
  a ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
  b ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}

name_starts_with_internal:
  broken:
    api lb.TargetGroup: {name: internal-api, port: 80, protocol: HTTP, vpcId: $unknown}
  at: api.name
  fixed: {api.name: api-internal}

application_balancer_in_one_subnet:
  broken:
    <<: *net
    web lb.LoadBalancer: {internal: true, subnets: [$a.id]}
  at: web.subnets
  fixed: {"web.subnets[1]": $b.id}
  valid: [{web.loadBalancerType: network}]

subnets_share_zone:
  - broken:
      <<: *net
      c ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.3.0/24, availabilityZone: us-east-1a}
      web lb.LoadBalancer: {internal: true, subnets: [$a.id, $b.id, $c.id]}
    at: web.subnets
    fixed: {c.availabilityZone: us-east-1c}
  - broken:
      <<: *net
      c ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.3.0/24, availabilityZone: us-east-1a}
      web lb.LoadBalancer: {internal: true, subnetMappings: [{subnetId: $a.id}, {subnetId: $c.id}]}
    at: web.subnetMappings
    fixed: {c.availabilityZone: us-east-1c}

subnets_in_several_locales:
  broken:
    <<: *net
    c ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.3.0/24, availabilityZone: us-east-1-atl-1a}
    web lb.LoadBalancer: {internal: true, subnets: [$a.id, $c.id]}
  at: web.subnets
  fixed: {c.availabilityZone: us-east-1c}
  valid: [{a.availabilityZone: us-east-1-atl-1b}]

balancer_spans_vpcs:
  broken:
    <<: *net
    edge ec2.SecurityGroup: {}
    web lb.LoadBalancer: {internal: true, subnets: [$a.id, $b.id], securityGroups: [$edge.id]}
  at: web.securityGroups
  fixed: {edge.vpcId: $net.id}

setting_unsuited_to_balancer_type:
  - broken:
      web lb.LoadBalancer: {loadBalancerType: gateway, subnets: *two, securityGroups: [sg-0a1b2c3d4e5f67890]}
    at: web.securityGroups
    fixed: {web.securityGroups: null}
    valid: [{web.loadBalancerType: network}]
  - broken:
      web lb.LoadBalancer: {loadBalancerType: network, subnets: *two, ipAddressType: dualstack-without-public-ipv4}
    at: web.ipAddressType
    fixed: {web.ipAddressType: dualstack}

too_many_security_groups:
  broken:
    web lb.LoadBalancer: {subnets: *two, securityGroups: !list ["sg-0a1b2c3d4e5f6789{n}", 6]}
  at: web.securityGroups
  fixed: {web.securityGroups: [sg-0a1b2c3d4e5f67890]}

static_address_not_supported:
  broken:
    web lb.LoadBalancer:
      loadBalancerType: network
      internal: true
      subnetMappings: [{subnetId: $unknown, allocationId: $unknown}]
  at: web.subnetMappings[0].allocationId
  fixed: {web.internal: false}
  valid:
    - web lb.LoadBalancer:
        ipamPools: {ipv4IpamPoolId: $unknown}
        subnetMappings: [{subnetId: $unknown, allocationId: eipalloc-0a1b2c3d4e5f67890}, {subnetId: $unknown}]

subnet_mapping_address_unusable:
  - broken:
      <<: *net
      ip ec2.Eip: {}
      web lb.LoadBalancer:
        loadBalancerType: network
        subnetMappings: [{subnetId: $a.id, allocationId: $ip.id}, {subnetId: $b.id, allocationId: $ip.id}]
    at: web.subnetMappings[1].allocationId
    fixed: {other ec2.Eip: {}, "web.subnetMappings[1].allocationId": $other.id}
  - broken:
      <<: *net
      web lb.LoadBalancer:
        {loadBalancerType: network, internal: true, subnetMappings: [{subnetId: $a.id, privateIpv4Address: 10.0.1.3}]}
    at: web.subnetMappings[0].privateIpv4Address
    fixed: {"web.subnetMappings[0].privateIpv4Address": 10.0.1.4}

dualstack_without_ipv6_subnets:
  broken:
    <<: *net
    web lb.LoadBalancer: {internal: true, ipAddressType: dualstack, subnets: [$a.id, $b.id]}
  at: web.ipAddressType
  fixed: {web.ipAddressType: ipv4}

public_balancer_without_gateway:
  broken:
    <<: *net
    web lb.LoadBalancer: {subnets: [$a.id, $b.id]}
  at: web.internal
  fixed: {door ec2.InternetGateway: {vpcId: $net.id}}
  valid: [{web.internal: true}]

log_destination_malformed:
  broken:
    web lb.LoadBalancer: {subnets: *two, accessLogs: {enabled: true, bucket: acme-logs, prefix: web/}}
  at: web.accessLogs.prefix
  fixed: {web.accessLogs.prefix: edge/web}

log_bucket_not_writable:
  broken:
    logs s3.Bucket: {}
    web lb.LoadBalancer: {subnets: *two, accessLogs: {enabled: true, bucket: $logs.id}}
  at: web.accessLogs.bucket
  fixed: {delivery s3.BucketPolicy: {bucket: $logs.id, policy: $unknown}}

timeout_out_of_range:
  broken:
    web lb.LoadBalancer: {subnets: *two, idleTimeout: 7200}
  at: web.idleTimeout
  fixed: {web.idleTimeout: 4000}

balancer_without_subnets:
  broken:
    web lb.LoadBalancer: {subnets: []}
  at: web.subnets
  fixed: {web.subnets: *two}
