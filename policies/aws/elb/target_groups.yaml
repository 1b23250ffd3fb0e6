_http: &http {vpcId: $unknown, port: 80, protocol: HTTP}
_tcp: &tcp {vpcId: $unknown, port: 80, protocol: TCP}

geneve_on_wrong_port:
  broken:
    app lb.TargetGroup: {<<: *tcp, protocol: GENEVE}
  at: app.port
  fixed: {app.port: 6081}

alb_target_group_protocol:
  broken:
    app lb.TargetGroup: {<<: *http, targetType: alb}
  at: app.protocol
  fixed: {app.protocol: TCP}

health_check_disabled:
  broken:
    app lb.TargetGroup: {<<: *http, healthCheck: {enabled: false}}
  at: app.healthCheck.enabled
  fixed: {app.healthCheck.enabled: true}
  valid: [{app lb.TargetGroup: {targetType: lambda, healthCheck: {enabled: false}}}]

health_check_timeout_exceeds_interval:
  - broken:
      app lb.TargetGroup: {<<: *http, healthCheck: {interval: 10, timeout: 10}}
    at: app.healthCheck.timeout
    fixed: {app.healthCheck.timeout: 5}
    valid: [{app.protocol: TCP}]
  - broken:
      app lb.TargetGroup: {<<: *http, healthCheck: {interval: 5}}
    at: app.healthCheck.timeout
    fixed: {app.healthCheck.timeout: 3}

health_check_matcher_invalid:
  - broken:
      app lb.TargetGroup: {<<: *http, healthCheck: {matcher: 200-599}}
    at: app.healthCheck.matcher
    fixed: {app.healthCheck.matcher: "200,300-499"}
    valid: [{app.protocol: TCP}]
  - broken:
      app lb.TargetGroup: {<<: *http, protocolVersion: GRPC, healthCheck: {matcher: "200"}}
    at: app.healthCheck.matcher
    fixed: {app.healthCheck.matcher: 0-99}

health_check_path_malformed:
  broken:
    app lb.TargetGroup: {<<: *http, healthCheck: {path: /health check}}
  at: app.healthCheck.path
  fixed: {app.healthCheck.path: /health%20check}

stickiness_unsuited_to_protocol:
  - broken:
      app lb.TargetGroup: {<<: *tcp, stickiness: {type: lb_cookie}}
    at: app.stickiness.type
    fixed: {app.stickiness.type: source_ip}
    valid: [{app.protocol: HTTP}]
  - broken:
      app lb.TargetGroup: {<<: *tcp, protocol: TLS, stickiness: {type: source_ip}}
    at: app.stickiness.enabled
    fixed: {app.stickiness.enabled: false}

application_cookie_name_invalid:
  broken:
    app lb.TargetGroup: {<<: *http, stickiness: {type: app_cookie}}
  at: app.stickiness.cookieName
  fixed: {app.stickiness.cookieName: session}

attribute_unsuited_to_protocol:
  - broken:
      app lb.TargetGroup: {<<: *http, proxyProtocolV2: true}
    at: app.proxyProtocolV2
    fixed: {app.protocol: TCP}
  - broken:
      app lb.TargetGroup: {<<: *tcp, protocol: UDP, preserveClientIp: "false"}
    at: app.preserveClientIp
    fixed: {app.preserveClientIp: null}
    valid: [{app.protocol: TCP}]

target_group_attributes_conflict:
  broken:
    app lb.TargetGroup: {<<: *http, slowStart: 60, loadBalancingAlgorithmType: least_outstanding_requests}
  at: app.slowStart
  fixed: {app.slowStart: null}
