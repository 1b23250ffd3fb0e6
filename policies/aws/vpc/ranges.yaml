_net: &net {cidrBlock: 10.0.0.0/16}
_app: &app {vpcId: $net.id, cidrBlock: 10.0.1.0/24}

subnet_size_out_of_range:
  broken: {app ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/29}}
  at: app.cidrBlock
  fixed: {app.cidrBlock: 10.0.1.0/28}
  valid: [{app.cidrBlock: 10.0.0.0/16, app.ipv6CidrBlock: "2600:1f18:0:100::/60"}]

range_missing:
  broken: {app ec2.Subnet: {vpcId: $unknown}}
  at: app.cidrBlock
  fixed: {app.cidrBlock: 10.0.1.0/24}

range_reserved:
  broken: {net ec2.Vpc: {cidrBlock: 127.0.0.0/16}}
  at: net.cidrBlock
  fixed: {net.cidrBlock: 172.16.0.0/16}

subnet_ipv6_setting_without_range:
  broken: {app ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/24, enableDns64: true}}
  at: app.ipv6CidrBlock
  fixed: {app.ipv6CidrBlock: $unknown}

ipv6_only_subnet_with_ipv4_setting:
  broken:
    app ec2.Subnet:
      {vpcId: $unknown, ipv6Native: true, ipv6CidrBlock: $unknown, assignIpv6AddressOnCreation: true, cidrBlock: 10.0.1.0/24}
  at: app.cidrBlock
  fixed: {app.cidrBlock: null}

subnet_outside_vpc:
  broken: {net ec2.Vpc: *net, app ec2.Subnet: {<<: *app, cidrBlock: 10.1.1.0/24}}
  at: app.cidrBlock
  fixed: {app.cidrBlock: 10.0.1.0/24}
  valid:
    - more ec2.VpcIpv4CidrBlockAssociation: {vpcId: $net.id, cidrBlock: 10.1.0.0/16}
    - more ec2.VpcIpv4CidrBlockAssociation: {vpcId: $unknown, cidrBlock: 10.1.0.0/16}

subnets_overlap:
  broken: {net ec2.Vpc: *net, app ec2.Subnet: *app, db ec2.Subnet: {<<: *app, cidrBlock: 10.0.1.128/25}}
  at: db.cidrBlock
  fixed: {db.cidrBlock: 10.0.2.0/25}
  valid: [{other ec2.Vpc: *net, db.vpcId: $other.id}]

secondary_range_overlaps:
  broken: {net ec2.Vpc: *net, more ec2.VpcIpv4CidrBlockAssociation: {vpcId: $net.id, cidrBlock: 10.0.128.0/17}}
  at: more.cidrBlock
  fixed: {more.cidrBlock: 10.1.0.0/17}

secondary_range_restricted:
  broken: {net ec2.Vpc: *net, more ec2.VpcIpv4CidrBlockAssociation: {vpcId: $net.id, cidrBlock: 192.168.0.0/16}}
  at: more.cidrBlock
  fixed: {more.cidrBlock: 100.64.0.0/16}
  valid: [{more.cidrBlock: 10.1.0.0/16}]

reservation_outside_subnet:
  broken:
    app ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/24}
    pods ec2.SubnetCidrReservation: {subnetId: $app.id, reservationType: prefix, cidrBlock: 10.0.2.0/26}
  at: pods.cidrBlock
  fixed: {pods.cidrBlock: 10.0.1.64/26}

range_malformed:
  - broken:
      all ec2.NetworkAclRule: {networkAclId: $unknown, ruleNumber: 100, ruleAction: allow, protocol: "-1", cidrBlock: 203.0.113.10}
    at: all.cidrBlock
    fixed: {all.cidrBlock: 203.0.113.10/32}
  - broken: {office ec2.VpnConnectionRoute: {vpnConnectionId: $unknown, destinationCidrBlock: 192.168.0.0}}
    at: office.destinationCidrBlock
    fixed: {office.destinationCidrBlock: 192.168.0.0/24}
