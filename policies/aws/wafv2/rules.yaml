_seen: &seen {cloudwatchMetricsEnabled: false, metricName: web, sampledRequestsEnabled: false}
_Seen: &Seen {CloudWatchMetricsEnabled: false, MetricName: web, SampledRequestsEnabled: false}
_acl: &acl {scope: REGIONAL, defaultAction: {allow: {}}, visibilityConfig: *seen}
_geo: &geo {geoMatchStatement: {countryCodes: [AQ]}}
_rule: &rule {name: first, priority: 1, action: {block: {}}, statement: *geo, visibilityConfig: *seen}
_common: &common {managedRuleGroupStatement: {vendorName: AWS, name: AWSManagedRulesCommonRuleSet}}
_rate: &rate {rateBasedStatement: {limit: 100, aggregateKeyType: IP}}
_sqli: &sqli {fieldToMatch: {queryString: {}}, textTransformations: [{priority: 0, type: NONE}]}

action_does_not_fit_statement:
  - broken: {acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: *common}]}}
    at: acl.rules[0].action
    fixed: {"acl.rules[0].action": null, "acl.rules[0].overrideAction": {none: {}}}
  - broken:
      acl wafv2.WebAcl:
        <<: *acl
        ruleJson: !json
          - Name: common
            Priority: 1
            VisibilityConfig: *Seen
            Statement: {ManagedRuleGroupStatement: {VendorName: AWS, Name: AWSManagedRulesCommonRuleSet}}
            Action: {Block: {}}
    at: acl.ruleJson[0].Action
    fixed: {"acl.ruleJson[0].Action": null, "acl.ruleJson[0].OverrideAction": {None: {}}}

not_exactly_one_choice:
  broken: {acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: {<<: [*geo, *rate]}}]}}
  at: acl.rules[0].statement
  fixed: {"acl.rules[0].statement": *geo}

wrong_number_of_operands:
  broken: {acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: {orStatement: {statements: [*geo]}}}]}}
  at: acl.rules[0].statement.orStatement.statements
  fixed: {"acl.rules[0].statement": *geo}

statement_cannot_be_nested:
  broken:
    acl wafv2.WebAcl:
      <<: *acl
      ruleJson: !json
        - Name: limit
          Priority: 1
          VisibilityConfig: *Seen
          Action: {Block: {}}
          Statement: {NotStatement: {Statement: {RateBasedStatement: {Limit: 100, AggregateKeyType: IP}}}}
  at: acl.ruleJson[0].Statement.NotStatement.Statement.RateBasedStatement
  fixed: {"acl.ruleJson[0].Statement": {RateBasedStatement: {Limit: 100, AggregateKeyType: IP}}}

rule_priority_or_name_used_twice:
  broken: {acl wafv2.WebAcl: {<<: *acl, rules: [*rule, {<<: *rule, name: second}]}}
  at: acl.rules[1].priority
  fixed: {"acl.rules[1].priority": 2}

rate_limit_lacks_its_key:
  broken: {acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: {rateBasedStatement: {limit: 100, aggregateKeyType: FORWARDED_IP}}}]}}
  at: acl.rules[0].statement.rateBasedStatement.forwardedIpConfig
  fixed: {"acl.rules[0].statement.rateBasedStatement.forwardedIpConfig": {headerName: X-Forwarded-For, fallbackBehavior: MATCH}}

invalid_match_statement:
  broken:
    acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: {sqliMatchStatement: {textTransformations: [{priority: 0, type: NONE}]}}}]}
  at: acl.rules[0].statement.sqliMatchStatement.fieldToMatch
  fixed: {"acl.rules[0].statement.sqliMatchStatement": *sqli}

unsupported_regex:
  - broken:
      acl wafv2.WebAcl:
        <<: *acl
        ruleJson: !json
          - Name: private
            Priority: 1
            VisibilityConfig: *Seen
            Action: {Block: {}}
            Statement:
              RegexMatchStatement:
                {RegexString: "^/(?!public)", FieldToMatch: {UriPath: {}}, TextTransformations: [{Priority: 0, Type: NONE}]}
    at: acl.ruleJson[0].Statement.RegexMatchStatement.RegexString
    fixed: {"acl.ruleJson[0].Statement.RegexMatchStatement.RegexString": '^/(?:admin|c\+\+)[*+]+'}
  - broken:
      paths wafv2.RegexPatternSet: {scope: REGIONAL, regularExpressions: [{regexString: "*.php"}]}
    at: paths.regularExpressions[0].regexString
    fixed: {"paths.regularExpressions[0].regexString": '\.php$'}

malformed_label:
  broken: {acl wafv2.WebAcl: {<<: *acl, rules: [{<<: *rule, statement: {labelMatchStatement: {scope: NAMESPACE, key: "team:bots"}}}]}}
  at: acl.rules[0].statement.labelMatchStatement.key
  fixed: {"acl.rules[0].statement.labelMatchStatement.key": "team:bots:"}

invalid_custom_response:
  broken: {acl wafv2.WebAcl: {<<: *acl, defaultAction: {block: {customResponse: {responseCode: 403, customResponseBodyKey: denied}}}}}
  at: acl.defaultAction.block.customResponse.customResponseBodyKey
  fixed: {acl.customResponseBodies: [{key: denied, content: Denied, contentType: TEXT_PLAIN}]}

reserved_metric_name:
  broken: {acl wafv2.WebAcl: {<<: *acl, visibilityConfig: {<<: *seen, metricName: All}}}
  at: acl.visibilityConfig.metricName
  fixed: {acl.visibilityConfig.metricName: web}

challenge_immunity_too_short:
  broken: {acl wafv2.WebAcl: {<<: *acl, challengeConfig: {immunityTimeProperty: {immunityTime: 60}}}}
  at: acl.challengeConfig.immunityTimeProperty.immunityTime
  fixed: {acl.challengeConfig.immunityTimeProperty.immunityTime: 300}

managed_group_unknown_or_unconfigured:
  broken:
    acl wafv2.WebAcl:
      <<: *acl
      rules:
        - name: common
          priority: 1
          overrideAction: {none: {}}
          statement: {managedRuleGroupStatement: {vendorName: AWS, name: AWS-AWSManagedRulesCommonRuleSet}}
          visibilityConfig: *seen
  at: acl.rules[0].statement.managedRuleGroupStatement.name
  fixed: {"acl.rules[0].statement": *common}

rule_group_capacity_too_low:
  broken:
    group wafv2.RuleGroup: {scope: REGIONAL, capacity: 10, visibilityConfig: *seen, rules: [{<<: *rule, statement: {sqliMatchStatement: *sqli}}]}
  at: group.capacity
  fixed: {group.capacity: 50}

json_rule_lacks_member:
  broken:
    acl wafv2.WebAcl:
      <<: *acl
      ruleJson: !json [{Name: far, Priority: 1, Action: {Block: {}}, Statement: {GeoMatchStatement: {CountryCodes: [AQ]}}}]
  at: acl.ruleJson[0].VisibilityConfig
  fixed: {"acl.ruleJson[0].VisibilityConfig": *Seen}

too_many_rate_limits:
  broken:
    group wafv2.RuleGroup:
      scope: REGIONAL
      capacity: 100
      visibilityConfig: *seen
      rules:
        - {<<: *rule, name: r1, priority: 1, statement: *rate}
        - {<<: *rule, name: r2, priority: 2, statement: *rate}
        - {<<: *rule, name: r3, priority: 3, statement: *rate}
        - {<<: *rule, name: r4, priority: 4, statement: *rate}
        - {<<: *rule, name: r5, priority: 5, statement: *rate}
  at: group.rules[4].statement.rateBasedStatement
  fixed: {"group.rules[4].statement": *geo}

managed_group_misconfigured:
  broken:
    acl wafv2.WebAcl:
      <<: *acl
      rules:
        - name: bots
          priority: 1
          overrideAction: {none: {}}
          visibilityConfig: *seen
          statement:
            managedRuleGroupStatement:
              vendorName: AWS
              name: AWSManagedRulesCommonRuleSet
              managedRuleGroupConfigs: [{awsManagedRulesBotControlRuleSet: {inspectionLevel: COMMON}}]
  at: acl.rules[0].statement.managedRuleGroupStatement.managedRuleGroupConfigs[0].awsManagedRulesBotControlRuleSet
  fixed: {"acl.rules[0].statement.managedRuleGroupStatement.name": AWSManagedRulesBotControlRuleSet}
