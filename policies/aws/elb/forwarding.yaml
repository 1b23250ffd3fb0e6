_two: &two [subnet-0a1b2c3d4e5f67890, subnet-0f9e8d7c6b5a43210]
_app: &app {vpcId: $unknown, port: 80, protocol: HTTP}
_web: &web {loadBalancerArn: $unknown, port: 80, protocol: HTTP, defaultActions: [{type: forward, targetGroupArn: $app.arn}]}

target_group_protocol_mismatch:
  - broken:
      app lb.TargetGroup: *app
      web lb.Listener: {<<: *web, protocol: TCP}
    at: web.defaultActions[0].targetGroupArn
    fixed: {app.protocol: TCP}
    valid: [{app.protocol: TCP_UDP}]
  - broken:
      app lb.TargetGroup: {<<: *app, protocolVersion: GRPC}
      web lb.Listener: *web
    at: web.defaultActions[0].targetGroupArn
    fixed: {web.protocol: HTTPS, web.certificateArn: $unknown}

target_group_in_other_network:
  broken:
    net ec2.Vpc: {cidrBlock: 10.0.0.0/16}
    a ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.1.0/24, availabilityZone: us-east-1a}
    b ec2.Subnet: {vpcId: $net.id, cidrBlock: 10.0.2.0/24, availabilityZone: us-east-1b}
    edge lb.LoadBalancer: {internal: true, subnets: [$a.id, $b.id]}
    app lb.TargetGroup: {<<: *app, vpcId: vpc-0a1b2c3d4e5f67890}
    web lb.Listener: {<<: *web, loadBalancerArn: $edge.arn}
  at: web.defaultActions[0].targetGroupArn
  fixed: {app.vpcId: $net.id}

target_group_on_two_balancers:
  broken:
    app lb.TargetGroup: *app
    inner lb.LoadBalancer: {internal: true, subnets: *two}
    outer lb.LoadBalancer: {subnets: *two}
    private lb.Listener: {<<: *web, loadBalancerArn: $inner.arn}
    public lb.Listener: {<<: *web, loadBalancerArn: $outer.arn}
  at: public.defaultActions[0].targetGroupArn
  fixed: {other lb.TargetGroup: *app, "public.defaultActions[0].targetGroupArn": $other.arn}
  valid: [{public.loadBalancerArn: $inner.arn, public.port: 8080}]

weighted_target_groups_conflict:
  broken:
    blue lb.TargetGroup: {<<: *app, stickiness: {type: lb_cookie}}
    green lb.TargetGroup: *app
    web lb.Listener:
      <<: *web
      defaultActions: [{type: forward, forward: {targetGroups: [{arn: $blue.arn, weight: 9}, {arn: $green.arn, weight: 1}]}}]
  at: web.defaultActions[0].forward.stickiness
  fixed: {"web.defaultActions[0].forward.stickiness": {enabled: true, duration: 3600}}
