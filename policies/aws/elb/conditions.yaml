_forward: &forward [{type: forward, targetGroupArn: $unknown}]
_rule: &rule {listenerArn: $unknown, actions: *forward, conditions: [{pathPattern: {values: [/api/*]}}]}
_web: &web {loadBalancerArn: $unknown, port: 80, protocol: HTTP, defaultActions: *forward}

too_many_condition_values:
  broken:
    api lb.ListenerRule:
      <<: *rule
      conditions: [{pathPattern: {values: [/a, /b, /c, /d]}}, {hostHeader: {values: [a.example.com, b.example.com]}}]
  at: api.conditions
  fixed: {"api.conditions[1].hostHeader.values": ["*.example.com"]}

condition_without_one_kind:
  broken:
    api lb.ListenerRule: {<<: *rule, conditions: [{hostHeader: {values: [example.com]}, pathPattern: {values: [/a]}}]}
  at: api.conditions[0].pathPattern
  fixed: {api.conditions: [{hostHeader: {values: [example.com]}}, {pathPattern: {values: [/a]}}]}

condition_kind_repeated:
  broken:
    api lb.ListenerRule: {<<: *rule, conditions: [{pathPattern: {values: [/a]}}, {pathPattern: {values: [/b]}}]}
  at: api.conditions[1].pathPattern
  fixed: {api.conditions: [{pathPattern: {values: [/a, /b]}}]}

condition_value_malformed:
  broken:
    api lb.ListenerRule: {<<: *rule, conditions: [{hostHeader: {values: ["https://example.com"]}}]}
  at: api.conditions[0].hostHeader.values[0]
  fixed: {"api.conditions[0].hostHeader.values[0]": example.com}

http_condition_on_network_listener:
  broken:
    web lb.Listener: {<<: *web, protocol: TCP}
    api lb.ListenerRule: {<<: *rule, listenerArn: $web.arn}
  at: api.conditions[0].pathPattern
  fixed: {web.protocol: HTTP}

rule_priority_taken:
  broken:
    web lb.Listener: *web
    api lb.ListenerRule: {<<: *rule, listenerArn: $web.arn, priority: 10}
    docs lb.ListenerRule: {<<: *rule, listenerArn: $web.arn, priority: 10}
  at: docs.priority
  fixed: {docs.priority: 20}
  valid: [{docs.listenerArn: $unknown}]

transform_repeated:
  broken:
    api lb.ListenerRule:
      <<: *rule
      transforms:
        - &strip {type: url-rewrite, urlRewriteConfig: {rewrite: {regex: "^/api/(.*)", replace: "/$1"}}}
        - {type: url-rewrite, urlRewriteConfig: {rewrite: {regex: "^/v1/(.*)", replace: "/$1"}}}
  at: api.transforms[1].type
  fixed: {api.transforms: [*strip]}
