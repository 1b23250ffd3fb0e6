_pool: &pool {addressFamily: ipv4, ipamScopeId: $unknown}

ipam_netmasks_disagree:
  broken: {pool ec2.VpcIpamPool: {<<: *pool, allocationMinNetmaskLength: 28, allocationMaxNetmaskLength: 16}}
  at: pool.allocationMinNetmaskLength
  fixed: {pool.allocationMinNetmaskLength: 16, pool.allocationMaxNetmaskLength: 28}

ipam_pool_unlike_source:
  broken:
    ipam ec2.VpcIpam: {operatingRegions: [{regionName: us-east-1}]}
    pool ec2.VpcIpamPool: {<<: *pool, ipamScopeId: $ipam.privateDefaultScopeId, locale: us-west-2}
  at: pool.locale
  fixed: {"ipam.operatingRegions[1]": {regionName: us-west-2}}

ipam_range_outside_source:
  broken: {pool ec2.VpcIpamPool: *pool, range ec2.VpcIpamPoolCidr: {ipamPoolId: $pool.id, cidr: "fd00::/48"}}
  at: range.cidr
  fixed: {range.cidr: 10.0.0.0/8}

ipam_pool_unfit_for_vpc:
  broken:
    pool ec2.VpcIpamPool: {<<: *pool, locale: us-east-1}
    net ec2.Vpc: {ipv4IpamPoolId: $pool.id}
  at: net.ipv4NetmaskLength
  fixed: {net.ipv4NetmaskLength: 20}
