_seen: &seen {cloudwatchMetricsEnabled: false, metricName: web, sampledRequestsEnabled: false}
_acl: &acl {scope: REGIONAL, defaultAction: {allow: {}}, visibilityConfig: *seen}
_set: &set {scope: REGIONAL, ipAddressVersion: IPV4, addresses: [192.0.2.0/24]}

cloudfront_scope_outside_us_east_1:
  broken: {provider: {region: eu-west-1}, acl wafv2.WebAcl: {<<: *acl, scope: CLOUDFRONT}}
  at: acl.scope
  fixed: {acl.region: us-east-1}

reference_to_other_scope:
  broken:
    office wafv2.IpSet: *set
    acl wafv2.WebAcl:
      <<: *acl
      scope: CLOUDFRONT
      rules: [{name: office, priority: 1, action: {allow: {}}, statement: {ipSetReferenceStatement: {arn: $office.arn}}, visibilityConfig: *seen}]
  at: acl.rules[0].statement.ipSetReferenceStatement.arn
  fixed: {office.scope: CLOUDFRONT}

invalid_ip_set_address:
  broken: {office wafv2.IpSet: {<<: *set, addresses: [0.0.0.0/0]}}
  at: office.addresses[0]
  fixed: {office.addresses: [0.0.0.0/1, 128.0.0.0/1]}

association_with_unsupported_resource:
  broken:
    web lb.LoadBalancer: {loadBalancerType: network, subnets: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]}
    guard wafv2.WebAclAssociation: {resourceArn: $web.arn, webAclArn: $unknown}
  at: guard.resourceArn
  fixed: {web.loadBalancerType: application}
  valid:
    - {guard.resourceArn: "arn:aws:ec2:us-east-1:123456789012:verified-access-instance/vai-0123456789abcdef0", web: null}
    - {guard.resourceArn: "arn:aws:elasticloadbalancing:us-east-1:123456789012:proxy/web:0123456789abcdef", web: null}

association_with_cloudfront_scope:
  broken:
    acl wafv2.WebAcl: {<<: *acl, scope: CLOUDFRONT}
    guard wafv2.WebAclAssociation: {resourceArn: "arn:aws:apigateway:us-east-1::/restapis/a1/stages/prod", webAclArn: $acl.arn}
  at: guard.webAclArn
  fixed: {acl.scope: REGIONAL}
  valid:
    - {guard.resourceArn: "arn:aws:amplifygen3:us-east-1:123456789012:app/shop"}

log_destination_without_prefix:
  broken:
    group cloudwatch.LogGroup: {name: waf-logs}
    logs wafv2.WebAclLoggingConfiguration: {resourceArn: $unknown, logDestinationConfigs: [$group.arn]}
  at: logs.logDestinationConfigs[0]
  fixed: {group.name: aws-waf-logs-web}

log_setting_with_several_choices:
  broken:
    logs wafv2.WebAclLoggingConfiguration:
      {resourceArn: $unknown, logDestinationConfigs: [$unknown], redactedFields: [{method: {}, uriPath: {}}]}
  at: logs.redactedFields[0]
  fixed: {logs.redactedFields: [{method: {}}, {uriPath: {}}]}

body_limit_for_other_scope:
  broken: {acl wafv2.WebAcl: {<<: *acl, associationConfig: {requestBodies: [{cloudfront: {defaultSizeInspectionLimit: KB_32}}]}}}
  at: acl.associationConfig.requestBodies[0].cloudfront
  fixed: {acl.scope: CLOUDFRONT}

logging_for_other_resource:
  broken:
    acl wafv2.WebAcl: *acl
    logs wafv2.WebAclLoggingConfiguration:
      {resourceArn: "arn:aws:apigateway:us-east-1::/restapis/a1/stages/prod", logDestinationConfigs: [$unknown]}
  at: logs.resourceArn
  fixed: {logs.resourceArn: $acl.arn}
