_rule: &rule {domainName: corp.example.com, ruleType: FORWARD, targetIps: [{ip: 10.1.0.2}]}
_endpoint: &endpoint
  direction: OUTBOUND
  securityGroupIds: [$unknown]
  ipAddresses: [{subnetId: subnet-0123456789abcdef0}, {subnetId: subnet-0123456789abcdef1}]

resolver_rule_does_not_fit_type:
  broken: {corp route53.ResolverRule: *rule}
  at: corp.resolverEndpointId
  fixed: {corp.resolverEndpointId: $unknown}

resolver_rule_on_inbound_endpoint:
  broken:
    dns route53.ResolverEndpoint: {<<: *endpoint, direction: INBOUND}
    corp route53.ResolverRule: {<<: *rule, resolverEndpointId: $dns.id}
  at: corp.resolverEndpointId
  fixed: {dns.direction: OUTBOUND}

resolver_rules_collide_in_vpc:
  broken:
    one route53.ResolverRule: {<<: *rule, resolverEndpointId: $unknown}
    two route53.ResolverRule: {<<: *rule, resolverEndpointId: $unknown}
    a route53.ResolverRuleAssociation: {resolverRuleId: $one.id, vpcId: vpc-0123456789abcdef0}
    b route53.ResolverRuleAssociation: {resolverRuleId: $two.id, vpcId: vpc-0123456789abcdef0}
  at: b.resolverRuleId
  fixed: {two.domainName: lab.example.com}

resolver_address_unusable:
  broken:
    net ec2.Subnet: {vpcId: $unknown, cidrBlock: 10.0.1.0/24}
    dns route53.ResolverEndpoint:
      {<<: *endpoint, ipAddresses: [{subnetId: $net.id, ip: 10.0.1.2}, {subnetId: $net.id, ip: 10.0.1.5}]}
  at: dns.ipAddresses[0].ip
  fixed: {"dns.ipAddresses[0].ip": 10.0.1.4}

firewall_block_without_response:
  broken:
    deny route53.ResolverFirewallRule: {name: deny, action: BLOCK, firewallRuleGroupId: $unknown, firewallDomainListId: $unknown, priority: 1}
  at: deny.blockResponse
  fixed: {deny.blockResponse: NXDOMAIN}

firewall_priority_unavailable:
  broken:
    a route53.ResolverFirewallRuleGroupAssociation: {name: a, firewallRuleGroupId: $unknown, vpcId: vpc-0123456789abcdef0, priority: 200}
    b route53.ResolverFirewallRuleGroupAssociation: {name: b, firewallRuleGroupId: $unknown, vpcId: vpc-0123456789abcdef0, priority: 200}
  at: b.priority
  fixed: {b.priority: 300}

resolver_target_does_not_fit_endpoint:
  broken:
    dns route53.ResolverEndpoint: {<<: *endpoint, protocols: [DoH]}
    corp route53.ResolverRule: {<<: *rule, resolverEndpointId: $dns.id}
  at: corp.targetIps[0].protocol
  fixed: {"corp.targetIps[0].protocol": DoH}

resolver_rule_loops:
  broken:
    net ec2.Subnet: {vpcId: vpc-0123456789abcdef0, cidrBlock: 10.1.0.0/24}
    dns route53.ResolverEndpoint:
      {<<: *endpoint, direction: INBOUND, ipAddresses: [{subnetId: $net.id, ip: 10.1.0.10}, {subnetId: $net.id, ip: 10.1.0.11}]}
    corp route53.ResolverRule: {<<: *rule, resolverEndpointId: $unknown, targetIps: [{ip: 10.1.0.10}]}
    link route53.ResolverRuleAssociation: {resolverRuleId: $corp.id, vpcId: vpc-0123456789abcdef0}
  at: link.vpcId
  fixed: {link.vpcId: vpc-0123456789abcdef1}
