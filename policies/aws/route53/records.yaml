_a: &a {zoneId: $unknown, name: www.example.com, type: A, ttl: 300, records: [192.0.2.1]}

record_without_ttl:
  broken: {www route53.Record: {zoneId: $unknown, name: www, type: A, records: [192.0.2.1]}}
  at: www.ttl
  fixed: {www.ttl: 300}
  valid: [{www.ttl: 0}]

record_value_does_not_fit_type:
  - broken: {www route53.Record: {<<: *a, records: [web.example.org]}}
    at: www.records[0]
    fixed: {www.type: CNAME}
  - broken: {mail route53.Record: {<<: *a, type: MX, records: [mail.example.com]}}
    at: mail.records[0]
    fixed: {mail.records: [10 mail.example.com]}
    valid:
      - {mail.records: ["0 ."]}
      - {mail.type: CAA, mail.records: ['0 issue "amazon.com"']}
      - {mail.type: AAAA, mail.records: ["2001:db8::1"]}

cname_with_several_values:
  broken: {www route53.Record: {<<: *a, type: CNAME, records: [a.example.org, b.example.org]}}
  at: www.records
  fixed: {www.records: [a.example.org]}

text_value_badly_split_or_quoted:
  - broken: {dkim route53.Record: {<<: *a, type: TXT, records: [!repeat ["v=DKIM1; p=", A, 300]]}}
    at: dkim.records[0]
    fixed: {dkim.records: [!repeat ['v=DKIM1; p=AAAA""', A, 255]]}
  - broken: {spf route53.Record: {<<: *a, type: TXT, records: ['"v=spf1 -all"']}}
    at: spf.records[0]
    fixed: {spf.records: [v=spf1 -all]}

malformed_name:
  broken: {www route53.Record: {<<: *a, name: .example.com}}
  at: www.name
  fixed: {www.name: example.com.}
  valid: [{www.name: ""}]

record_type_lacks_feature:
  broken:
    www route53.Record: {<<: *a, type: CNAME, records: [a.example.org], setIdentifier: a, multivalueAnswerRoutingPolicy: true}
  at: www.multivalueAnswerRoutingPolicy
  fixed: {www.type: A, www.records: [192.0.2.1]}

set_identifier_without_routing_policy:
  broken: {www route53.Record: {<<: *a, setIdentifier: blue}}
  at: www.setIdentifier
  fixed: {www.weightedRoutingPolicies: [{weight: 0}]}

primary_record_without_health_check:
  broken: {www route53.Record: {<<: *a, setIdentifier: main, failoverRoutingPolicies: [{type: PRIMARY}]}}
  at: www.healthCheckId
  fixed: {www.healthCheckId: $unknown}

invalid_routing_policy:
  broken: {www route53.Record: {<<: *a, setIdentifier: de, geolocationRoutingPolicies: [{continent: EU, country: DE}]}}
  at: www.geolocationRoutingPolicies[0].country
  fixed: {www.geolocationRoutingPolicies: [{country: DE}]}
  valid: [{www.geolocationRoutingPolicies: [{country: "*"}]}]

alias_target_not_a_host_name:
  broken:
    www route53.Record:
      {zoneId: $unknown, name: www, type: A, aliases: [{name: "https://d1.cloudfront.net", zoneId: Z2FDTNDATAQYW2, evaluateTargetHealth: false}]}
  at: www.aliases[0].name
  fixed: {"www.aliases[0].name": d1.cloudfront.net}

multivalue_record_with_several_values:
  broken: {www route53.Record: {<<: *a, setIdentifier: a, multivalueAnswerRoutingPolicy: true, records: [192.0.2.1, 192.0.2.2]}}
  at: www.records
  fixed: {www.records: [192.0.2.1]}

at_sign_as_name:
  broken: {apex route53.Record: {<<: *a, name: "@"}}
  at: apex.name
  fixed: {apex.name: example.com}

zone_not_named_by_id:
  broken: {www route53.Record: {zoneId: example.com, name: www, type: A, ttl: 300, records: [192.0.2.1]}}
  at: www.zoneId
  fixed: {www.zoneId: Z0123456789ABC}
  valid: [{www.zoneId: /hostedzone/Z0123456789ABC}]

public_zone_for_top_level_domain:
  broken: {main route53.Zone: {name: internal}}
  at: main.name
  fixed: {main.name: internal.example.com}
  valid: [{main.vpcs: [{vpcId: $unknown}]}]
