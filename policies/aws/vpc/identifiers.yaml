id_of_wrong_kind:
  - broken: {nat ec2.NatGateway: {subnetId: $unknown, allocationId: 203.0.113.10}}
    at: nat.allocationId
    fixed: {nat.allocationId: eipalloc-0a1b2c3d4e5f67890}
  - broken:
      private ec2.RouteTable: {vpcId: $unknown, routes: [{cidrBlock: 10.1.0.0/16, transitGatewayId: tgw-attach-0a1b2c3d}]}
    at: private.routes[0].transitGatewayId
    fixed: {"private.routes[0].transitGatewayId": tgw-0a1b2c3d}
  - broken: {link ec2.RouteTableAssociation: {subnetId: $unknown, routeTableId: rtb-private-a}}
    at: link.routeTableId
    fixed: {link.routeTableId: rtb-0a1b2c3d}

subnet_zone_outside_region:
  broken: {app ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/24, availabilityZone: eu-west-1a}}
  at: app.availabilityZone
  fixed: {app.availabilityZone: us-east-1a}
  valid: [{app.availabilityZone: us-east-1-bos-1a}, {app.region: eu-west-1}]

subnet_zone_unknown:
  broken: {app ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/24, region: ca-central-1, availabilityZone: ca-central-1c}}
  at: app.availabilityZone
  fixed: {app.availabilityZone: ca-central-1d}

reference_of_wrong_kind:
  - broken:
      front ec2.SecurityGroup: {}
      https ec2.SecurityGroupRule:
        {securityGroupId: $unknown, type: ingress, protocol: tcp, fromPort: 443, toPort: 443, prefixListIds: [$front.id]}
    at: https.prefixListIds
    fixed: {https.prefixListIds: null, https.sourceSecurityGroupId: $front.id}
  - broken:
      front ec2.SecurityGroup: {}
      edge lb.LoadBalancer: {loadBalancerType: network, subnets: [$front.id]}
    at: edge.subnets
    fixed: {edge.subnets: [$unknown], edge.securityGroups: [$front.id]}
